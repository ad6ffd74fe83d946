import type { Vocabulary } from '../../catalog/read/headers/translate';
import { MEMORY_IN_OTHER_LANGUAGES, RAM_IN_OTHER_LANGUAGES } from './fields/memory-words';

export const LAPTOP_VOCABULARY: Vocabulary = [
  // The product itself
  [
    'product',
    `^laptops?$, ^notebook$,
    ^laptop(?= (?:(?:name|title)s?$|id$|model|brand|manufacturer|make|company))`,
  ],
  ['product name', '^laptop(?:name|title)s?$'],
  ['specs', '^(?:ram|memory) (?:and )?(?:ssd|storage|hdd|rom)$'],

  // Its parts
  ['graphics memory', 'grafikspeicher, videogeheugen, (?:объем )?видеопамят[ьи], 显存'],
  [
    'graphics',
    `grafik, grafikkarte, carte graphique, tarjeta gráfica, gráfica, placa de video, tarjeta de video,
    scheda video, scheda grafica, videokaart, kart[ay] graficzn(?:a|ej), ekran karti, kartu grafis,
    grafis, grafická karta, grafikkort, placă video, card đồ họa, card màn hình, видеокарта,
    відеокарта, グラフィックス?, 显卡, 顯示卡, 그래픽카드, 그래픽`,
  ],
  [
    'processor',
    `prozessor, processeur, procesador, processador, processore, (?:model )?procesora?, işlemci,
    prosesor, (?:bộ )?(?:vi )?xử lý, процессора?, процесор, プロセッサー?, 处理器, 處理器, 프로세서`,
  ],
  ['generation', 'nesli, generación, geração, generacja'],
  ['ram', RAM_IN_OTHER_LANGUAGES],
  ['memory', MEMORY_IN_OTHER_LANGUAGES],
  ['ssd', 'объем ssd, емкость ssd, 固态硬盘'],
  ['hdd', 'hard dis[ck](?= kapasitesi)'],
  ['hard disk', 'hard disc'],
  [
    'storage disk',
    'festplatte, festplattenkapazität, disque dur, disco duro, ổ cứng, жесткий диск, 硬[盘碟](?:容量)?',
  ],
  [
    'storage',
    `speicherkapazität, stockage, almacenamiento, armazenamento, archiviazione, opslag,
    opslagcapaciteit, (?:pojemność )?dysku?, depolama, penyimpanan, kapacita disku, kapacita úložiště,
    úložiště, lagring, stocare, tárhely, (?:объем )?накопител[ья], ストレージ(?:容量)?, 存储(?:容量)?,
    저장(?:용량|장치|공간)`,
  ],
  [
    'touchscreen',
    'écran tactile, pantalla táctil, ekran dotykowy, dokunmatik ekran, dokunmatik, layar sentuh',
  ],
  [
    'resolution',
    `auflösung, bildschirmauflösung, displayauflösung, resolución, resolução, risoluzione, resolutie,
    rozdzielczość, (?:ekran )?çözünürlü(?:k|ğü), resolusi, rozlišení, upplösning, rezoluție,
    độ phân giải, разрешение экрана, разрешение, 解像度, (?:屏幕)?分辨率, 해상도`,
  ],
  [
    'screen size',
    `bildschirmdiagonale, bildschirmgrösse, displaydiagonale, displaygrösse, taille (?:de l |d )?écran,
    tamaño de (?:la )?pantalla, tamanho d[ae] tela, przekątna ekranu, przekątna, ekran boyutu,
    ukuran layar, schermdiagonaal, schermgrootte, úhlopříčka displeje, úhlopříčka, skärmstorlek,
    skærmstørrelse, skjermstørrelse, diagonală, kích thước màn hình, д[иі]агональ(?: [эе]кран[ау])?,
    画面サイズ, 屏幕尺寸, 螢幕尺寸, 화면 ?크기`,
  ],
  [
    'screen',
    `lcd, bildschirm, écran, pantalla, tela, ecrã, schermo?, ekranu?, layar, displej, skärm, kijelző,
    màn hình, [эе]кран, дисплей, ディスプレイ, 液晶, 画面, 屏幕, 螢幕, 화면`,
  ],
  [
    'battery life',
    `akkulaufzeit, autonomi[ae], accuduur, czas pracy (?:na )?baterii, pil ömrü, daya tahan baterai,
    výdrž baterie, batteritid, время (?:автономной )?работы, (?:バッテリー)?駆動時間, 续航(?:时间)?`,
  ],
  ['battery capacity', 'akkukapazität'],
  [
    'battery',
    'akku, bateri[ai], accu, pil, batarya, baterai, аккумулятор, батарея, バッテリー, 电池, 배터리',
  ],
  [
    'operating system',
    `betriebssystem, système d exploitation, sistema operativo, sistema operacional, besturingssysteem,
    system operacyjny, işletim sistemi, sistem operasi, operační systém, operativsystem,
    sistem de operare, hệ điều hành, операционная система, ^ос$, 操作系统, 作業系統, 운영체제`,
  ],
];
