// What laptops are used for. Each entry has the words that name a use case, and the needs and weights that it sets.
import type { Demand, UseCaseEntry } from '../../words/use-case';
import { ANY_WORD, inOrder, NUMBER, optional, signs, TEXT_END, type WordList } from '../../words/word-list';

const READY_TO_USE: Demand = { attribute: 'os', oneOf: ['Windows', 'macOS', 'ChromeOS'] };

const HOW_MUCH = optional('light, heavy, heavier, basic, simple, serious, casual, small, big, large');
const LANGUAGES = `python, java, javascript, typescript, kotlin, rust, golang, haskell, scala, ruby, perl,
  elixir, clojure, lisp, fortran, sql, html, css, c++, c#`;
// "Travel", "travelling", however it goes on.
const TRAVELLING = /travel\w*/;

const GENERAL: UseCaseEntry[] = [
  {
    key: 'study',
    words: {
      words: [
        `study, studying, studies, student, students, pupil, freshman, sophomore, undergrad, undergraduate,
         grad, graduate, postgrad, postgraduate, post grad, post graduate, first year, second year,
         third year, final year`,
        `college, uni, university, varsity, faculty, campus, dorm, hostel, bootcamp, sixth form,
         highschool, highschoolwork, highschool work, highskool, highskoolwork, highskool work, homeschool,
         homeschooling, home school, home schooling, BYOD`,
        `classes, lecture, lectures, seminar, seminars, semester, course, coursework, course work,
         elearning, e-learning, online courses, online lessons, online learning`,
        `homework, hw, assignments, essays, term papers, research papers, thesis, dissertation, revision,
         exam, exams, notetaking, note taking, taking notes, take notes, for notes`,
        `GCSE, GCSEs, A levels, diploma, bachelor, bachelors, masters, doctorate, PhD, MBA, BBA, MBBS, LLB,
         BTech, B Tech, MTech, M Tech, BSc, B Sc, MSc, M Sc, BCom, B Com, MCom, M Com, BCA, B CA, MCA, M CA`,
        `starting secondary, starting sixth, got admission, taking admission, enroled, enroling, enrolled,
         enrolling`,
        inOrder(
          optional('high, grad, law, med'),
          'school, skool, schoolwork, skoolwork, school work, skool work',
        ),
        inOrder('year, grade', '7, 8, 9, 10, 11, 12, 13'),
        inOrder('1, 2, 3, 4', 'st, nd, rd, th', 'year'),
        inOrder(NUMBER, 'th grade, th grader'),
        { words: 'class', after: 'to, for, in, online, programming, coding, art, math, maths' },
        {
          words: inOrder('in, this', optional('the'), 'fall, autumn, september, august'),
          after: inOrder('starting', ANY_WORD),
        },
        { words: 'degree', notBefore: 'hinge' },
        { words: 'major, majoring', notAfter: 'is, a', before: ['in', signs(',.;'), TEXT_END] },
      ],
      notAfter: inOrder(
        'teach, teaching, teacher at, marking, grading',
        optional('a, an, middle, high, primary'),
      ),
    },
    demands: [
      { attribute: 'ram', share: 0.4, enough: 8 },
      { attribute: 'weight', share: 0.6, enough: 1.8, capped: true },
      { attribute: 'storage', share: 0.25, enough: 256 },
      { attribute: 'cpu', share: 0.25, enough: 80, atCommonPart: true },
      READY_TO_USE,
    ],
    weights: {
      price: 5,
      weight: 4,
      batteryLife: 3,
      batteryCapacity: 2,
      cpu: 2,
      ram: 2,
      storage: 1,
      gpu: 1,
      resolution: 1,
    },
  },
  {
    key: 'office',
    words: inOrder(HOW_MUCH, [
      `business, business use, productivity, admin, clerical, paperwork, data entry, work from home,
       working from home, work remotely, working remotely, remote work, WFH, multitask, multitasking,
       multitasker, multi-task, multi-tasking, multi-tasker`,
      `documents, email and documents, emails and documents, letters, contracts, reports, presentations,
       slides, slide decks, pivot tables, word processing, typing up, type all day`,
      `author, novelist, manuscript, manuscripts, blog, blogging, blogger, copywriter, copywriting,
       translator, translation, transcription, transcriptionist, transcribing`,
      'accounting, accountant, bookkeeping, invoices, invoicing, payroll',
      'lesson plans, lesson planning, marking essays, marking papers, grading essays, grading papers',
      `Microsoft 365, SharePoint, Power BI, LibreOffice, Libre Office, Notion, Slack, Scrivener,
       QuickBooks, Tally, Xero, Salesforce, SAP, CRM, ERP`,
      inOrder(
        optional('ms, microsoft, google'),
        'excel, word, powerpoint, outlook, docs, sheets, spreadsheet, spreadsheets, office, office 365',
        optional('work, use, tasks'),
      ),
      inOrder('tons, lots, loads, dozens', 'of', optional('chrome, browser'), 'tabs'),
      inOrder(
        [
          'many, a million, hundreds of',
          // "20", "50+".
          /\d\d+( \+)?/,
        ],
        optional('chrome, browser, open'),
        'tabs',
      ),
      inOrder('apps, programs, applications, tabs, windows, things', 'open, at once, going'),
      { words: 'typing', after: 'for, of, mostly, just, and, mainly, only' },
      { words: 'write, writer, writing', notBefore: ['code, software', LANGUAGES] },
      {
        words: 'for work',
        notAfter: inOrder(['fly, flies, flying, road', TRAVELLING], optional(ANY_WORD, 3)),
        notBefore: 'trip',
      },
      { words: 'work', before: 'laptop' },
    ]),
    demands: [
      { attribute: 'ram', share: 0.4, enough: 8 },
      { attribute: 'cpu', share: 0.35, enough: 100, atCommonPart: true },
      { attribute: 'storage', share: 0.25, enough: 256 },
      { attribute: 'screen', share: 0.25, enough: 13 },
      READY_TO_USE,
    ],
    weights: { price: 5, cpu: 3, ram: 3, weight: 2, storage: 1, gpu: 1 },
  },
  {
    key: 'everyday',
    words: inOrder(HOW_MUCH, [
      `browse, browsing, web browse, web browsing, email, emails, e mail, e mails, surfing, websites,
       internet, banking, social media, facebook, skype, online shopping, reddit, tiktok, instagram,
       spotify, disney+, hulu, iplayer, prime video, web, the web, netflix, youtube, movies, films`,
      inOrder(
        'zoom, teams, ms teams, microsoft teams, webex, facetime, google meet',
        optional('call, calls, meeting, meetings'),
      ),
      inOrder('watch, watching, stream, streaming', 'videos, shows, tv, series'),
      inOrder('video', 'call, calls, calling, chat, chats, conferences, conferencing'),
      inOrder('everyday, daily, home, general', 'use, tasks'),
      { words: 'shopping', notBefore: 'for, around' },
    ]),
    // Any laptop that comes with a system does this.
    demands: [READY_TO_USE],
    weights: { price: 5, cpu: 3, ram: 3, weight: 2, storage: 1, gpu: 1 },
  },
  {
    key: 'programming',
    words: inOrder(HOW_MUCH, [
      `programming, programmer, coding, coder, code, scripting, compile, compiles, compiling, compiler,
       compilers, software engineer, software engineering, software dev, software work, comp sci,
       comp science, computer sci, computer science, CSE, hackathon, hackathons, LeetCode`,
      `backend, back end, frontend, front end, fullstack, full stack, firmware, embedded work,
       embedded systems, Linux kernel, database, databases, DevOps, sysadmin, homelab, cybersecurity,
       cyber security, pentesting`,
      `IDE, IDEs, Visual Studio, VSCode, VS Code, Android Studio, IntelliJ, PyCharm, JetBrains, Eclipse,
       Vim, Neovim, Emacs, Git, GitHub`,
      `NodeJS, Node JS, React, React Native, Angular, webpack, Flutter, Django, Laravel, Postgres, Godot,
       Arduino, Ansible, Terraform, GNS3, Packet Tracer`,
      `VM, VMs, virtual machine, virtual machines, virtualisation, virtualization, containers, Docker,
       Kubernetes, K8s, VirtualBox, Virtual Box, VMware, Hyper-V, WSL, Proxmox`,
      `data science, data scientist, data analysis, data analyst, data analytics, Jupyter, pandas, NumPy,
       RStudio, R Studio, MATLAB, Simulink, LabVIEW, Stata, SPSS`,
      inOrder(
        optional('software, web, app, android, mobile, game'),
        'dev, development, developer, developing',
      ),
      LANGUAGES,
      inOrder('writing, making, building, make, develop', optional('a, an, indie'), 'game, games'),
      { words: 'cs', before: 'student, major, degree, undergrad, course' },
    ]),
    demands: [
      { attribute: 'ram', share: 0.7, enough: 16 },
      { attribute: 'cpu', share: 0.55, enough: 150, atCommonPart: true },
      { attribute: 'storage', share: 0.35, enough: 512 },
    ],
    weights: { cpu: 4, ram: 4, resolution: 3, weight: 3, gpu: 1 },
  },
  {
    key: 'gaming',
    words: [
      `AAA, AAA titles, triple A, esports, LAN party, LAN parties, ray tracing, VR, shooters, sim racing,
       flight sim, flight simulator, Steam`,
      `Apex, Apex Legends, Assassin's Creed, Assassins Creed, Assetto Corsa, Baldur's Gate,
       Baldur's Gate 3, Baldurs Gate, Baldurs Gate 3, BG3, Battlefield, Black Myth, Black Myth Wukong,
       Borderlands, Call of Duty, CoD, Cities Skylines, Counter-Strike, CSGO, CS GO, CS2, CS 2, Cyberpunk,
       Cyberpunk 2077, Dark Souls, DCS, Dead by Daylight, Destiny 2, Diablo, Doom, EA FC, Elden Ring,
       Fallout, Far Cry, FIFA, Final Fantasy, FFXIV, Fortnite, Forza, Genshin, Genshin Impact, God of War,
       GoW, GTA, GTA V, GTA 5, GTA 6, Halo, Helldivers, Helldivers 2, Hogwarts Legacy, Hunt Showdown,
       iRacing, Marvel Rivals, Monster Hunter, MSFS, NBA 2K, No Mans Sky, Overwatch, Overwatch 2, Palworld,
       Path of Exile, PUBG, Rainbow 6, Rainbow 6 Siege, R6, Red Dead, Red Dead 2, Red Dead Redemption,
       Red Dead Redemption 2, RDR2, RDR 2, Resident Evil, Rocket League, Sea of Thieves, Skyrim,
       Star Citizen, Starfield, Tarkov, Total War, Valorant, War Thunder, Warframe, Warzone, Witcher,
       Witcher 3, World of Warcraft, WoW raid, WoW raids, WoW raiding`,
      inOrder(
        optional('heavy, serious, aaa, hardcore, video, 1080p, 1440p, 4k'),
        'gaming, game, games, gamer',
      ),
    ],
    demands: [
      { attribute: 'gpu', share: 0.85, enough: 75 },
      { attribute: 'ram', share: 0.7, enough: 16 },
      { attribute: 'os', oneOf: ['Windows'] },
      { attribute: 'storage', share: 0.35, enough: 512 },
    ],
    weights: { gpu: 5, cpu: 3, weight: 1, batteryLife: 1, resolution: 1 },
    hingesOn: 'gpu',
  },
  {
    key: 'casualGaming',
    words: [
      'emulation, indies',
      `Among Us, Balatro, Dota, Dota 2, Factorio, Football Manager, Hades, Hearthstone, Hollow Knight,
       League of Legends, Minecraft, RimWorld, Roblox, RuneScape, OSRS, Sims, Sims 4, Stardew,
       Stardew Valley, Terraria`,
      inOrder(
        `light, casual, occasional, odd, some, little, bit of, spot of, touch of, indie, older, old, retro,
         mild, simple, basic, 2d, browser, puzzle`,
        'gaming, game, games, gamer, titles',
      ),
      inOrder(
        'game, games, gaming',
        `a bit, a little, occasionally, casually, sometimes, on the side, now and then, now and again,
         every now and then, every now and again, here and there, once in a while, from time to time`,
      ),
      inOrder('occasionally, sometimes, casually', optional('play'), 'game, games'),
      inOrder('civ, civilisation, civilization', optional('5, 6, v, vi')),
      { words: 'league, lol', after: 'play, plays, playing' },
    ],
    demands: [
      { attribute: 'gpu', share: 0.55, enough: 20 },
      { attribute: 'ram', share: 0.4, enough: 8 },
    ],
    weights: { price: 5, gpu: 3 },
    specifies: 'game, games, gaming',
  },
  {
    key: 'creative',
    words: inOrder(HOW_MUCH, [
      `creative, creative work, content creation, content creator, Adobe, digital art, digital painting,
       illustration, Illustrator, InDesign, Figma, Procreate, Krita, Inkscape, Affinity, Affinity Designer`,
      `photography, photographer, photo edits, raw edits, raw photos, raw files, raws, retouch, retouching,
       Photoshop, Lightroom, Capture One, Affinity Photo, GIMP, darktable`,
      `videography, videographer, filmmaker, filmmaking, YouTuber, vlog, vlogs, vlogging, video edits,
       GoPro edits, drone edits, color grading, colour grading, motion graphics, VFX, Premiere,
       Premiere Pro, After Effects, DaVinci, DaVinci Resolve, Avid, Media Composer, Kdenlive, CapCut`,
      `animator, renders, Blender, Maya, 3ds Max, Cinema 4D, ZBrush, Houdini, Unity, Unreal, Unreal Engine`,
      `architect, architecture, CAD, AutoCAD, Auto CAD, SolidWorks, Inventor, CATIA, Ansys, Fusion 360,
       Revit, ArchiCAD, SketchUp, Rhino, Lumion`,
      inOrder(optional('4k'), optional('video, photo, image'), 'editing, editor', optional('in 4k')),
      inOrder(
        'edit, edits, editing, cut, cuts, cutting, grade, grading',
        optional(ANY_WORD, 2),
        'video, videos, photo, photos, footage, films, pictures, clips, reels, podcasts',
      ),
      inOrder('restore, restoring', optional(ANY_WORD, 2), 'photos'),
      inOrder('web, ui, ux, interior, product, industrial', 'design, designer'),
      // "Touch up my old family photos".
      { words: 'touch up, touching up', before: /[^.]{0,40}photo/ },
      inOrder(optional('3d'), 'rendering, modeling, modelling, animation'),
      inOrder('graphic, graphics', 'design, designer, designing'),
    ]),
    demands: [
      { attribute: 'ram', share: 0.7, enough: 16 },
      { attribute: 'cpu', share: 0.65, enough: 170, atCommonPart: true },
      { attribute: 'gpu', share: 0.65, enough: 40 },
      { attribute: 'storage', share: 0.5, enough: 512 },
      { attribute: 'resolution', share: 0.7, enough: 3_600_000 },
    ],
    weights: { cpu: 4, gpu: 3, ram: 4, resolution: 5, storage: 3, weight: 2 },
    hingesOn: 'gpu',
  },
  {
    key: 'machineLearning',
    words: inOrder(
      HOW_MUCH,
      `machine learning, deep learning, ml, ai/ml, cuda, llm, llms, local llm, local llms,
       stable diffusion, pytorch, tensorflow, neural net, neural nets, neural network, neural networks,
       ai model, ai models, language model, language models, model training, ai training, train models,
       training models`,
    ),
    demands: [
      { attribute: 'gpu', share: 0.85, enough: 75 },
      { attribute: 'ram', share: 0.7, enough: 16 },
    ],
    weights: { gpu: 5, ram: 4 },
  },
  {
    key: 'travel',
    words: [
      `travel, travels, traveling, travelling, traveler, traveller, on the road, on the go, on the move,
       commute, commuting, commuter, work trip, work trips, business trip, business trips,
       always out and about, always in the car, frequent flyer, frequent flier, in airports, layovers,
       cabin crew, flight attendant, hotel rooms, living in hotels, vanlife, van life, road warrior,
       out of a suitcase, out of a backpack, living out of a suitcase, living out of a backpack,
       digital nomad, backpacking, I fly, we fly, flying, on holiday, on vacation, on planes, on trains,
       on flights, on the train, on the plane, from hostels, from hotels, in hostels, in hotels, nomad,
       nomadic, long haul flyer`,
      inOrder('fly, flies', 'weekly, monthly, a lot, often, every'),
      inOrder('different, new, another, moving', 'city, hotel, country'),
      inOrder('lots of, frequent, long haul', 'flights, trips'),
      inOrder('between', optional('client'), 'sites, offices, cities'),
    ],
    demands: [
      { attribute: 'weight', share: 0.25, enough: 1.4, capped: true },
      { attribute: 'screen', share: 0.25, enough: 14.5, capped: true },
      { attribute: 'ram', share: 0.4, enough: 8 },
      { attribute: 'batteryLife', share: 0.5, enough: 12 },
    ],
    weights: { weight: 5, batteryLife: 5, batteryCapacity: 4, gpu: 1, cpu: 2 },
  },
];

/** A use case whose programs run on nothing but a Mac. */
function onMac(key: string, words: WordList): UseCaseEntry {
  const { demands, weights } = GENERAL.find((useCase) => useCase.key === key)!;
  return { key: `${key}OnMac`, words, demands, weights, system: 'macOS' };
}

export const USE_CASES: UseCaseEntry[] = [
  ...GENERAL,
  onMac('programming', ['xcode, swiftui', inOrder('ios, iphone', 'app, apps, dev, development, developer')]),
  onMac('creative', 'final cut, final cut pro, logic pro'),
];
