import type { Vocabulary } from '../headers/vocabulary';

/** Header words beyond those that ids go by. Of two entries that start at one word the earlier wins. */
export const FURTHER_WORDS: Vocabulary = [
  // Not for shoppers
  [
    'cost',
    'закуп[а-я]*|закупівел[а-я]*|себестоимость|опт(?:ов[а-я]+)?|仕入れ?|原価|卸|进货|進貨|进价|成本|批发|매입|원가|도매|giá (?:nhập|vốn|sỉ)|nákupní|nákup|beszerzési|achiziție|indkøbspris|innkjøpspris|ostohinta|hek',
  ],
  ['supplier', 'поставщик|постачальник|供应商|공급처|dodavatel|furnizor|nhà cung cấp'],
  ['margin', 'маржа|наценка|прибыль|粗利|利益|利润|마진|lợi nhuận'],
  ['notes', 'примечани[ея]|комментари[йи]|備考|备注|비고|ghi chú|poznámka'],
  ['sold', 'продано|销量|đã bán'],

  // The offer
  [
    'sale price',
    'цена со скидкой|акционная цена|特価|セール価格|促销价|优惠价|할인가|giá (?:khuyến mãi|km)|akční cena|preț redus|kampanjpris|aanbiedingsprijs|actieprijs|prix réduit|^price (?:after|with) discount|^discounted(?: selling)?$|(?:promotional|reduced|clearance) price|^saleprice$',
  ],
  [
    'list price',
    '(?:prezzo )?(?:di )?listino|preço de$|precio de lista|van prijs|старая цена|ррц|定価|希望小売価格|原价|市场价|정가|소비자가|giá (?:gốc|cũ|niêm yết)|původní cena|preț vechi|ord(?:inarie)? pris|strikethrough price|^(?:line|highest|suggested|full|launch|lease|rental|predicted|bulk|reserve) price|^(?:list|old)price$|ursprünglicher preis|precio normal',
  ],
  ['current price', '^now(?=(?: [a-z]{3})?$)|^buy it now(?: price)?$'],
  ['latest price', '^(?:web|online|internet|cash|now) price'],
  ['price cents', 'price cent amount'],
  ['currency', '^currency id$'],
  ['gross price', '^(?:inc|incl|including) (?:vat|tax|gst)$|^gross$|endkundenpreis|^price vat$'],
  [
    'price',
    '(?:розничная )?цена|стоимость|ціна|(?:販売|税込)?価格|値段|售价|售價|价格|價格|单价|판매가(?:격)?|가격|^giá(?: bán)?|preț|^ár|hinta|τιμή|ราคา|السعر',
  ],
  [
    'net',
    'excluded|(?:without|w o) (?:vat|tax|gst)|(?:plus|pre) (?:vat|tax)|exkl|bez (?:vat|dph)|sem iva|fără tva|без ндс|税[抜別]',
  ],
  ['gross', 'ivato|s dph|cu tva|с ндс|税込み?'],
  ['rub', 'руб'],
  ['shipping', 'доставк[аи]|送料|配送|运费|배송'],
  ['package', 'упаковк[аие]|梱包|包装|포장'],
  [
    'stock',
    '^(?:available |avail |total )?(?:quantity|qty)(?: avail)?$|^current (?:stock|quantity)(?: .+)?$|^(?:stock )?on hand$|^verfügbare menge$|^lager(?:status|saldo)$|^наявність$|^(?:в )?наличи[еи]$|^остаток$|^количество$|^在庫(?:数|状況)?$|^[库庫]存$|^재고(?:수량)?$|^tồn kho$|^dostupnost$|^skladem$|^stoc$',
  ],
  [
    'available',
    '^lieferbar$|^allow purchases$|^can be sold$|^(?:is )?(?:orderable|purchasable|saleable|sellable)$|^available for sale$|^available for order 0 1$',
  ],
  ['active', '^(?:active|published|enabled) 0 1$|^aktiv$|^actif$|^activo$'],
  ['status', '^statuts?$|^статус$'],
  [
    '',
    '^(?:item )?(?:offers? )?(?=price currency$|availability$|item condition$)(?!item)|^(?:item )?offers?(?= (?:price currency|availability|item condition)$)|^c(?= (?:brand|model|condition)$)',
  ],

  // Any product
  [
    'name',
    '^(?:наименование|название|назва)(?: товар[ау])?$|^товар$|商品名称?|製品名|产品名称|^品名|^名称|상품명|제품명|^tên(?: sản phẩm)?$|^název(?: produktu| zboží)?$|^(?:produkt)?na[mv]n$|^denumire(?: produs)?$|^megnevezés$|^artikelbezeichnung$',
  ],
  ['model', '^модель$|型番|型号|모델(?:명)?'],
  [
    'brand',
    '^vendor name$|^(?:бренд|производитель|виробник|марка)$|メーカー名?|ブランド|品牌|제조사|브랜드|^thương hiệu$|^hãng$|^výrobce$|^značka$|^tillverkare$|^(?:varu)?märke$|^producător$|^gyártó$',
  ],
  ['sku', '^артикул$'],
  ['description', '^описание$|^商品説明$|^描述$|^mô tả$|^popis$|^beskrivning$'],
  [
    'specs',
    '^additional attributes$|^(?:product )?custom fields$|^feature name value position.*|^config$|^характеристики$|^cấu hình$|^配置$|^사양$|^仕様$|^(?:ram|memory) (?:and )?(?:ssd|storage|hdd|rom)$',
  ],
  ['image', '^pic(?= ?(?:link|url|src|1)?$)|^фото$|^изображение$|^画像$|^图片$'],
  ['link', '^ссылка$|^链接$'],
  ['rating', '^рейтинг$|^評価$|^评分$|^평점$|^đánh giá$'],
  ['condition', '^состояние$|^状態$|^成色$|^skick$|^condition id$'],
  [
    'weight',
    'вес|масса|вага|本体重量|重量|質量|重さ|무게|(?:trọng|khối) lượng|hmotnost|váha|greutate|vægt|vekt|paino|tömeg|súly',
  ],
  ['kg', 'кг|千克|公斤'],
  ['gb', 'гб'],
  ['max', 'максимальн[а-я]+|最大|최대'],
  ['type', 'тип|类型|種類|종류'],
  ['frequency', 'частота|频率|周波数'],

  // Laptops
  ['graphics memory', '(?:объем )?видеопамят[ьи]|显存'],
  [
    'graphics',
    'видеокарта|відеокарта|グラフィックス?|显卡|顯示卡|그래픽(?:카드)?|card (?:đồ họa|màn hình)|grafická karta|grafikkort|placă video',
  ],
  ['processor', 'процессора?|процесор|プロセッサー?|处理器|處理器|프로세서|(?:bộ )?(?:vi )?xử lý'],
  [
    'ram',
    '(?:объем )?оперативн(?:ая|ой|а) пам ?ят[ьи]|озу|メモリー?(?:容量)?|内存(?:容量)?|記憶體|메모리|^램|operační paměť|(?:arbets|intern)?minne|hukommelse|keskusmuisti',
  ],
  ['memory', 'память|memorie'],
  ['storage disk', 'festplatte(?:nkapazität)?|disque dur|disco duro|жесткий диск|硬[盘碟](?:容量)?|ổ cứng'],
  ['hard disk', 'hard disc'],
  ['ssd', '(?:объем|емкость) ssd|固态硬盘'],
  [
    'storage',
    '(?:объем )?накопител[ья]|ストレージ(?:容量)?|存储(?:容量)?|저장(?:용량|장치|공간)|kapacita (?:disku|úložiště)|úložiště|lagring|stocare|tárhely',
  ],
  [
    'resolution',
    'разрешение(?: экрана)?|解像度|(?:屏幕)?分辨率|해상도|độ phân giải|rozlišení|upplösning|rezoluție',
  ],
  [
    'screen size',
    'д[иі]агональ(?: [эе]кран[ау])?|画面サイズ|屏幕尺寸|螢幕尺寸|화면 ?크기|kích thước màn hình|úhlopříčka(?: displeje)?|skärmstorlek|skærmstørrelse|skjermstørrelse|diagonală',
  ],
  ['screen', '[эе]кран|дисплей|ディスプレイ|液晶|画面|屏幕|螢幕|화면|màn hình|displej|skärm|kijelző'],
  [
    'battery life',
    'время (?:автономной )?работы|(?:バッテリー)?駆動時間|续航(?:时间)?|výdrž baterie|batteritid',
  ],
  ['battery', 'аккумулятор|батарея|バッテリー|电池|배터리'],
  [
    'operating system',
    'операционная система|^ос$|操作系统|作業系統|운영체제|hệ điều hành|operační systém|operativsystem|sistem de operare',
  ],
];
