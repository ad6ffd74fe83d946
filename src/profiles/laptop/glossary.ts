// Laptop jargon in plain words. The explanations are model-written rules of thumb.

export interface Gloss {
  meaning: string;
  /** A pattern over a product's value, and what to add when it matches. */
  notes?: [pattern: string, note: string][];
}

/** By attribute key. */
export const GLOSSARY: Record<string, Gloss> = {
  cpu: {
    meaning:
      'The chip that does the work. A faster one helps most with editing, programming and games. Speeds here are estimated from its name, not measured in this laptop.',
    notes: [
      [
        /\dH[XSKQ]?\b/.source,
        'An H after the number marks a high-power chip: quicker, but harder on the battery.',
      ],
      [/\d[UV]\b/.source, 'A U or V after the number marks a chip that is built to save power.'],
      [
        /Celeron|Pentium|Atom|MediaTek|\bN\d{3}/.source,
        'This is an entry-level chip, for browsing and documents.',
      ],
      [/Snapdragon/.source, 'This is an Arm chip: check that the programs you rely on run on it.'],
    ],
  },
  gpu: {
    meaning:
      'The chip that draws games, 3D and video effects. It hardly matters for browsing or office work. Speeds here are estimated from its name, not measured in this laptop.',
    notes: [
      [/GeForce|RTX|Quadro|Radeon (?:RX|Pro)/.source, 'This is a separate chip with its own memory.'],
      [
        /Integrated|Iris|HD Graphics|Radeon \d{3}M/.source,
        'This one is built into the processor, which saves power.',
      ],
    ],
  },
  ram: {
    meaning:
      'Also called RAM: room for whatever is open at once. 8 GB does for light use, 16 GB suits most people, and 32 GB is for heavy work. It often cannot be added later.',
  },
  storage: {
    meaning:
      'Room for your files and programs. 256 GB fills up quickly, 512 GB suits most people, and games or video want 1 TB, which is 1,000 GB.',
  },
  resolution: {
    meaning:
      'How many dots make up the picture, across and down. More look sharper and use more battery. 1920 × 1080, or Full HD, is the usual least.',
  },
  batteryLife: {
    meaning: 'Hours on one charge, as listed. Makers test with light tasks, so expect less in daily use.',
  },
  batteryCapacity: {
    meaning:
      'The energy that the battery holds, in watt-hours (Wh). How long it lasts also depends on the processor and screen.',
  },
  os: {
    meaning: 'The operating system, which decides what programs you can run.',
    notes: [
      [/ChromeOS/.source, 'ChromeOS runs web and Android apps, but not Windows or Mac programs.'],
      [/DOS|no OS/.source, 'You would have to install a system yourself.'],
    ],
  },
  condition: {
    meaning:
      'Open box was unpacked or returned. Refurbished was used, then checked and repaired. Used is sold as it is. Ask the shop about the warranty.',
  },
};
