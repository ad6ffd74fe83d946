import type { Vocabulary } from './translate';

/** What the headers of any shop's file may say. */
export const SHOP_VOCABULARY: Vocabulary = [
  // Not for shoppers
  [
    'cost',
    `закуп[а-я]*, закупівел[а-я]*, себестоимость, опт, оптов[а-я]+, 仕入れ?, 原価, 卸, 进货, 進貨, 进价,
    成本, 批发, 매입, 원가, 도매, giá nhập, giá vốn, giá sỉ, nákupní, nákup, beszerzési, achiziție,
    indkøbspris, innkjøpspris, ostohinta, hek`,
  ],
  ['supplier', 'поставщик, постачальник, 供应商, 공급처, dodavatel, furnizor, nhà cung cấp'],
  ['margin', 'маржа, наценка, прибыль, 粗利, 利益, 利润, 마진, lợi nhuận'],
  ['notes', 'примечани[ея], комментари[йи], 備考, 备注, 비고, ghi chú, poznámka'],
  ['sold', 'продано, 销量, đã bán'],

  // Prices
  [
    'sale price',
    `^price (?:after|with) discount, ^discounted$, ^discounted selling$, promotional price,
    reduced price, clearance price, ^saleprice$, angebotspreis, sonderpreis, aktionspreis, prix promo,
    prix soldé, prix réduit, precio rebajado, precio oferta, precio de oferta, preço promocional,
    prezzo scontato, cena promocyjna, indirimli fiyati?, harga diskon, harga promo, aanbiedingsprijs,
    actieprijs, kampanjpris, akční cena, preț redus, giá khuyến mãi, giá km, цена со скидкой,
    акционная цена, 特価, セール価格, 促销价, 优惠价, 할인가`,
  ],
  [
    'former price',
    `strikethrough price, ^line price, ^oldprice$, streichpreis, ursprünglicher preis, van prijs, prix barré,
    preço de$, harga coret, harga asli, původní cena, preț vechi, giá gốc, giá cũ, старая цена, 原价`,
  ],
  ['regular price', 'normalpreis, regulärer preis, ord pris, ordinarie pris, cena regularna, 通常価格'],
  [
    'list price',
    `^(?:highest|suggested|full|launch) price, ^listprice$, listenpreis, uvp, adviesprijs, prix conseillé,
    (?:prezzo )?(?:di )?listino, precio de lista, cena katalogowa, liste fiyati, piyasa fiyati, giá niêm yết,
    ррц, 定価, 希望小売価格, 市场价, 정가, 소비자가`,
  ],
  [
    'retail price',
    `precio (?:de )?venta al público, prezzo al pubblico, cena detaliczna, ladenpreis, endkundenpreis,
    consumentenprijs, p v p, perakende fiyati?, harga eceran, giá bán lẻ, 零售价`,
  ],
  ['current price', '^now(?=(?: [a-z]{3})?$), ^buy it now$, ^buy it now price$'],
  ['latest price', '^(?:web|online|internet|cash|now|today s) price, ^preço à vista'],
  ['price cents', 'price cent amount'],
  ['price per unit', 'grundpreis'],
  ['net price', 'netto ?preis'],
  ['gross price', '^(?:inc|incl|including) (?:vat|tax|gst)$, ^gross$, ^price vat$'],
  [
    'price',
    `preis, verkaufspreis, bruttopreis, endpreis, vk, prix de vente, prix, precio de venta, precio,
    preço de venda, prezzo di vendita, cena sprzedaży, prodejní cena, eladási ár,
    (?<=^bruttó )ár, preço, prezzo, prijs, verkoopprijs, pris, cena, satis fiyati?, fiyati?, harga jual,
    harga, preț, ^ár, hinta, myyntihinta, kaina, hind, cijena, ^giá bán, ^giá, розничная цена, цена, стоимость, ціна, τιμή, 販売価格,
    税込価格, 価格, 値段, 售价, 售價, 价格, 價格, 单价, 판매가격, 판매가, 가격, ราคา, السعر`,
  ],
  ['old', 'alter, ancien, anterior, antes, antigo, precedente, stara, poprzednia, eski'],
  [
    'net',
    `excluded, (?:without|w o) (?:vat|tax|gst), (?:plus|pre) (?:vat|tax), netto, exkl, ohne mwst, zzgl,
    ht, hors taxes?, neto, liquido, sin iva, sem iva, iva esclusa, iva no incluido, kdv hariç, bez vat,
    bez dph, fără tva, без ндс, 税抜, 税別`,
  ],
  [
    'gross',
    `brutto, inkl mwst, inkl, brut, ttc, bruto, con iva, iva inclusa, iva incluido, ivato, kdv dahil,
    z vat, sis alv, s dph, cu tva, с ндс, 税込み?`,
  ],
  ['installment', 'parcelas?, parcelamento, cuotas?, mensualités?, rata, taksit, cicilan'],
  ['currency', '^currency id$, währung, devise, moneda, moeda, valuta, waluta, para birimi, mata uang'],
  ['rub', 'руб'],

  // Delivery and stock
  ['shipping weight', 'versandgewicht, paketgewicht, bruttogewicht'],
  [
    'shipping',
    `versand, livraison, envio, frete, spedizione, wysylki, kargo, pengiriman, ongkir, доставк[аи],
    送料, 配送, 运费, 배송`,
  ],
  [
    'package',
    `verpackung, emballage, colis, embalaje, paquete, embalagem, opakowani[a-z]+, paket, kemasan,
    упаковк[аие], 梱包, 包装, 포장`,
  ],
  ['delivery time', 'lieferzeit, levertijd, délai de livraison, plazo de entrega'],
  [
    'stock',
    `^(?:available |avail |total )?(?:quantity|qty)(?: avail)?$, ^current (?:stock|quantity)(?: .+)?$,
    ^on hand$, ^stock on hand$, ^verfügbare menge$, ^(?:lager)?bestand$, ^lager$, ^existencias$, ^voorraad$, ^készlet$, ^varasto(?:saldo)?$,
    ^(?:cantidad|quantité|quantità|quantidade|ilość)$, ^lagerstatus$, ^lagersaldo$, stan magazynowy,
    stok adedi, stok miktari, stok, estoque, giacenza, ^dostupnost$, ^skladem$, ^stoc$, ^tồn kho$,
    ^наявність$, ^(?:в )?наличи[еи]$, ^остаток$, ^количество$, ^在庫(?:数|状況)?$, ^[库庫]存$,
    ^재고(?:수량)?$`,
  ],
  [
    'availability',
    `lieferstatus, verfügbarkeit, disponib(?:ilidade?|ilité|ilità|ilitate), beschikbaarheid, dostępność,
    ketersediaan, saatavuus, elérhetőség, tillgänglighet, διαθεσιμότητα, ^stok durumu$`,
  ],
  [
    'available',
    `^allow purchases$, ^can be sold$, ^(?:is )?(?:orderable|purchasable|saleable|sellable)$,
    ^available for sale$, ^available for order 0 1$, ^lieferbar$, ^verfügbar$, disponib(?:les?|il[ei]?), disponível`,
  ],
  ['active', '^(?:active|published|enabled) 0 1$, ^aktiv$, ^actif$, ^activo$'],
  ['status', '^statuts?$, ^статус$'],

  // What Schema.org and eBay put before a header
  [
    '',
    `^(?:item )?offers?(?= (?:price currency|availability|item condition)$),
    ^c(?= (?:brand|model|condition)$)`,
  ],

  // Any product
  [
    'name',
    `nom du produit, désignation, libellé, nombre del producto, nome do produto, nome prodotto,
    productnaam, nazwa produktu, nazwa towaru, nazwa, tytul, ürün adi, ürün ismi, başlik, nama produk,
    nama barang, nama, judul, ^artikelbezeichnung$, ^(?:produkt)?na[mv]n$,
    ^název(?: produktu| zboží)?$, ^denumire(?: produs)?$, ^megnevezés$, ^tên(?: sản phẩm)?$,
    ^(?:наименование|название|назва)(?: товар[ау])?$, ^товар$, 商品名称?, 製品名, 产品名称, ^品名,
    ^名称, 상품명, 제품명`,
  ],
  ['model', 'modeli, ^модель$, 型番, 型号, 모델명, 모델'],
  [
    'brand',
    `^vendor name$, mfr, mfg, hersteller, marke, marque, fabricante?, marca, merk, merek, marka,
    producent, ^výrobce$, ^značka$, ^tillverkare$, ^varumärke$, ^producător$, ^gyártó$, ^thương hiệu$,
    ^hãng$, ^бренд$, ^производитель$, ^виробник$, ^марка$, メーカー名?, ブランド, 品牌, 제조사, 브랜드`,
  ],
  ['sku', '^артикул$'],
  [
    'description',
    `beschreibung, descripción, descrição, descrizione, omschrijving, opis, açiklama, deskripsi,
    ^popis$, ^beskrivning$, ^mô tả$, ^описание$, ^商品説明$, ^描述$`,
  ],
  [
    'specs',
    `^additional attributes$, ^(?:product )?custom fields$, ^feature name value position.*, ^config$,
    ^cấu hình$, ^характеристики$, ^配置$, ^사양$, ^仕様$`,
  ],
  ['image', '^pic1?$, ^pic(?= (?:link|url|src|1)$), ^фото$, ^изображение$, ^画像$, ^图片$'],
  ['link', '^ссылка$, ^链接$'],
  [
    'rating',
    `bewertung, kundenbewertung, valoración, calificación, avaliação, valutazione, beoordeling, ocena,
    puani?, penilaian, ^đánh giá$, ^рейтинг$, ^評価$, ^评分$, ^평점$`,
  ],
  [
    'condition',
    `^condition id$, zustand, condición, condição, condizioni, stan, kondisi, (?:ürün )?durumu?,
    ^skick$, ^состояние$, ^状態$, ^成色$`,
  ],
  [
    'weight',
    `gewicht, artikelgewicht, produktgewicht, nettogewicht, poids, peso, waga,
    (?:cihaz |ürün )?ağirli(?:k|ği), berat, vikt, vægt, vekt, paino, hmotnost, váha, greutate, tömeg,
    súly, trọng lượng, khối lượng, вес, масса, вага, 本体重量, 重量, 質量, 重さ, 무게`,
  ],
  ['capacity', 'kapazität, capacité, capacidade?, capacità, pojemność, kapasitesi, kapasite, kapasitas'],
  ['type', 'typ, tipo, rodzaj, tipi, tipe, jenis, тип, 类型, 種類, 종류'],
  [
    'max',
    `maximale?r?, maxim[ao], maksymalna, maksimum, maksimal, arttirilabilir, максимальн[а-я]+, 最大,
    최대`,
  ],
  ['frequency', 'частота, 频率, 周波数'],
  ['kg', 'кг, 千克, 公斤'],
  ['gb', 'гб'],
];
