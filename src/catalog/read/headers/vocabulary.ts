import type { Pattern } from '../../model/pattern';

/**
 * English header words, each with the whole words that stand for it in other languages or in short, in lower
 * case and without accents. Of two entries that start at one word the earlier wins, so phrases come first.
 */
export type Vocabulary = [english: string, others: Pattern][];

/** What any shop's file may say. */
export const SHOP_WORDS: Vocabulary = [
  [
    'sale price',
    '(?:angebots|sonder|aktions)preis|prix (?:promo|solde)|precio (?:rebajado|(?:de )?oferta)|preco promocional|prezzo scontato|cena promocyjna|indirimli fiyati?|harga (?:diskon|promo)',
  ],
  [
    'list price',
    '(?:listen|streich)preis|adviesprijs|uvp|prix (?:conseille|barre)|prezzo di listino|cena katalogowa|(?:liste|piyasa) fiyati|harga (?:coret|asli|normal)',
  ],
  ['price per unit', 'grundpreis'],
  ['net price', 'netto ?preis'],
  [
    'price',
    '(?:verkaufs|brutto|end)?preis|vk|prix(?: de vente)?|precio(?: de venta)?|preco(?: de venda)?|prezzo|(?:verkoop)?prijs|pris|cena|(?:satis )?fiyati?|harga(?: jual)?',
  ],
  ['old', 'alter|ancien|anterior|antes|antigo|precedente|stara|poprzednia|eski'],
  ['net', 'netto|neto|liquido|ht|hors taxes?|sin iva|iva esclusa|iva no incluido|ohne mwst|zzgl|kdv haric'],
  ['gross', 'brutto|bruto|brut|ttc|con iva|iva inclu(?:sa|ido)|inkl(?: mwst)?|kdv dahil'],
  ['installment', 'parcela(?:s|mento)?|cuotas?|mensualites?|rata|taksit|cicilan'],
  ['currency', 'wahrung|devise|moneda|moeda|valuta|waluta|para birimi|mata uang'],
  ['shipping weight', '(?:versand|paket|brutto)gewicht'],
  ['shipping', 'versand|livraison|envio|frete|spedizione|wysylki|kargo|pengiriman|ongkir'],
  ['package', 'verpackung|emballage|colis|embalaje|paquete|embalagem|opakowani\\w+|paket|kemasan'],
  [
    'weight',
    '(?:artikel|produkt|netto)?gewicht|poids|peso|waga|(?:(?:cihaz|urun) )?agirli(?:k|gi)|berat|vikt',
  ],
  [
    'name',
    'nom du produit|nombre del producto|nome (?:do produto|prodotto)|productnaam|nazwa(?: produktu| towaru)?|urun (?:adi|ismi)|baslik|nama(?: produk| barang)?|judul|tytul|designation|libelle',
  ],
  ['brand', 'hersteller|marke|marque|fabricant|fabricante|marca|merk|merek|marka|producent|mfr|mfg'],
  [
    'rating',
    '(?:kunden)?bewertung|valoracion|calificacion|avaliacao|valutazione|beoordeling|ocena|puani?|penilaian',
  ],
  ['stock', 'stan magazynowy|stok(?: adedi| miktari)?|estoque|giacenza'],
  ['availability', 'lieferstatus|dostepnosc|stok durumu|ketersediaan'],
  ['delivery time', 'lieferzeit|levertijd|delai de livraison|plazo de entrega'],
  ['condition', 'zustand|condicion|condicao|condizioni|stan|kondisi|(?:urun )?durumu?'],
  ['description', 'beschreibung|descripcion|descricao|descrizione|omschrijving|opis|aciklama|deskripsi'],
  ['capacity', 'kapazitat|capacite|capacidade?|capacita|pojemnosc|kapasite(?:si)?|kapasitas'],
  ['type', 'typ|tipo|rodzaj|tipi|tipe|jenis'],
  ['max', 'maximale?r?|maxim[ao]|maksymalna|maksimum|maksimal|arttirilabilir'],
];
