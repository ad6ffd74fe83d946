// Words that no attribute covers. Knowing them keeps their numbers and adjectives from being misread.
// One that a catalog has as a label or a value means that instead, so a new attribute needs no change here.
import type { WordEntry } from '../../words/word-entry';
import { ANY_TOKEN, ANY_WORD, DIGIT, inOrder, NUMBER, optional } from '../../words/word-list';

// "Upgradable", "upgradeable".
const UPGRADABLE = /upgrad[ae]*ble/;

export const UNCOVERED_ENTRIES: WordEntry[] = [
  {
    means: { is: 'filler' },
    words: `laptop, laptops, notebook, notebooks, computer, computers, pc, lappy, workhorse, daily driver,
      beater`,
  },
  {
    means: { is: 'measuredThing' },
    words: [
      `vram, v ram, monitor, monitors, tv, sd card, footage, cache, cloud, file, files, dataset, datasets,
       charger, webcam, camera, flight, flights, ipad, tablet`,
      // "GDDR6X".
      /gddr\dx?/,
      inOrder('video, graphic, graphics, gpu, dedicated', 'memory, ram'),
      inOrder('external', optional(ANY_WORD)),
      inOrder(
        [
          'expandable',
          UPGRADABLE,
          { words: 'upgrade, upgraded', notAfter: 'want to, looking to, need to, like to, time to' },
        ],
        optional(inOrder(optional('the'), 'RAM, memory, storage, it')),
        'to, up to',
      ),
    ],
  },
  {
    means: { is: 'thing' },
    words: [
      `keyboard, keyboards, kb, keys, key travel, comfortable typing, comfy typing, good typing,
       nice typing, typing feel, typing experience, trackpad, track pad, touchpad, touch pad, touch bar,
       Touch ID, touch typing, numpad, num pad, port, ports, usb c, usb a, hdmi, ethernet, speaker,
       speakers, fan, fans, cooling, thermals, build, build quality, hinge, hinges, charging, core, cores,
       thread, threads, pen, stylus, bezel, bezels, refresh, refresh rate, tabs, chrome tabs, browser tabs,
       many windows, multiple windows, dozen windows, several windows, windows open, do yoga, aspire to,
       in touch, out of touch, touch up, post office, cheap shipping, cheap delivery, free shipping,
       free delivery, light use, light usage, light duty, heavy use, heavy usage, heavy duty, apple music,
       apple tv, apple watch, apple pencil, windows hello, windows key, windows vm, windows vms,
       windows update, windows updates, google chrome, google drive`,
      // "USB", "USB4", "WiFi 6".
      /(usb|wi ?fi)( ?\d)?/,
      inOrder('thunderbolt', optional(DIGIT)),
      // "64 bit", "20 laptops".
      inOrder(/\d\d?/, 'bit, laptops, machines, units, computers'),
      inOrder(NUMBER, ':', NUMBER),
      inOrder('lots, loads, tons, plenty, dozens', 'of windows'),
      inOrder('low, bright, dim, day, sun, natural, blue, direct', 'light'),
      inOrder(
        'last, lasts',
        optional('me'),
        optional('for'),
        optional('at least'),
        optional(ANY_TOKEN, 3),
        'years',
      ),
      {
        words: inOrder(optional('good, decent, deep, long, more, some'), 'travel'),
        after: inOrder('keys, keyboard', ANY_WORD, optional(ANY_WORD, 2)),
      },
      { words: '3g, 4g, 5g', notBefore: 'ram' },
      {
        words: inOrder('fast, faster, quick', 'ssd, storage, ram, memory, screen, display'),
        notBefore: DIGIT,
      },
    ],
  },
  {
    means: { is: 'trait' },
    words: [
      `2 in1, 2 inone, 2 in 1, 2 in one, oled, ips, matte, glossy, bright, backlit, convertible, metal,
       aluminium, aluminum, soldered, nvidia, amd, intel, ryzen, radeon, arm, quad core, business class,
       business grade, business line, business series, business range, distro, compatible, compatibility,
       friendly`,
      UPGRADABLE,
    ],
  },
];
