import type { Vocabulary } from '../../catalog/read/headers/vocabulary';

export const LAPTOP_WORDS: Vocabulary = [
  ['graphics memory', 'grafikspeicher|videogeheugen'],
  [
    'graphics',
    'grafik(?:karte)?|carte graphique|(?:tarjeta )?grafica|(?:placa|tarjeta) de video|scheda (?:video|grafica)|videokaart|kart[ay] graficzn(?:a|ej)|ekran karti|(?:kartu )?grafis',
  ],
  ['touchscreen', 'ecran tactile|pantalla tactil|ekran dotykowy|dokunmatik(?: ekran)?|layar sentuh'],
  [
    'resolution',
    '(?:bildschirm|display)?auflosung|resolucion|resolucao|risoluzione|resolutie|rozdzielczosc|(?:ekran )?cozunurlu(?:k|gu)|resolusi',
  ],
  [
    'screen size',
    '(?:bildschirm|display)(?:diagonale|grosse)|taille (?:de l |d )?ecran|tamano de (?:la )?pantalla|tamanho d[ae] tela|przekatna(?: ekranu)?|ekran boyutu|ukuran layar|scherm(?:diagonaal|grootte)',
  ],
  ['screen', 'bildschirm|ecran|pantalla|tela|ecra|schermo?|ekranu?|layar|lcd'],
  [
    'processor',
    'prozessor|processeur|procesador|processador|processore|(?:model )?procesora?|islemci|prosesor',
  ],
  ['model', 'modeli'],
  ['generation', 'nesli|generacion|geracao|generacja'],
  ['ram', 'arbeitsspeicher|memoire vive|werkgeheugen|(?:wielkosc )?pamie(?:c|ci) ram|ram sistem bellegi'],
  ['memory', 'memoria|memoire|geheugen|pamiec|bellek|hafiza(?:si)?|memori'],
  ['hdd', 'hard disk(?= kapasitesi)'],
  [
    'storage',
    'festplatte(?:nkapazitat)?|speicherkapazitat|stockage|disque dur|almacenamiento|disco duro|armazenamento|archiviazione|opslag(?:capaciteit)?|(?:pojemnosc )?dysku?|depolama|penyimpanan',
  ],
  [
    'battery life',
    'akkulaufzeit|autonomi[ae]|accuduur|czas pracy(?: na)? baterii|pil omru|daya tahan baterai',
  ],
  ['battery capacity', 'akkukapazitat'],
  ['battery', 'akku|bateri[ai]|accu|pil|batarya|baterai'],
  [
    'operating system',
    'betriebssystem|systeme d exploitation|sistema opera(?:tivo|cional)|besturingssysteem|system operacyjny|isletim sistemi|sistem operasi',
  ],
];
