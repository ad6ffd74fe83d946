// What other languages call memory, both in a header and before a size in running text.

export const RAM_IN_OTHER_LANGUAGES = `arbeitsspeicher, mémoire vive, werkgeheugen, (?:wielkość )?pamięci? ram, ram sistem belleği,
    operační paměť, minne, arbetsminne, internminne, hukommelse, keskusmuisti,
    (?:объем )?оперативн(?:ая|ой|а) пам ?ят[ьи], озу, メモリー?(?:容量)?, 内存(?:容量)?, 記憶體,
    메모리, ^램`;

/** These may mean storage too. */
export const MEMORY_IN_OTHER_LANGUAGES =
  'memoria, mémoire, geheugen, pamięć, bellek, hafiza, hafizasi, memorie?, память';
