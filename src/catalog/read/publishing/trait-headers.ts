// The headers that are known to describe a product. A word that is missing here only holds a column back.
import { anyOf, matches } from '../../model/pattern';
import { familyOf } from '../../model/unit-families';
import { headerWords, withoutAccents } from '../headers/header-words';

/** Each says what a product is like, even where it is the whole header. */
const TRAITS = `weight, length, width, height, depth, thickness, diameter, dimensions?, sizes?, capacity,
  colou?rs?, materials?, fabric, pattern, finish, shape, style, fit, gender, age group, flavou?r, scent,
  type, categor(?:y|ies), year, release date, released, vintage, warranty(?: (?:in )?(?:months|years))?,
  power, horse ?power, b?hp, wattage, voltage, torque, displacement, cylinders, gears, gearbox, transmission,
  drive ?train, fuel, mileage, odometer, (?:kms?|miles|kilomet(?:er|re)s) driven, top speed, seats, seating, doors,
  airbags, brakes?, suspension, (?:boot|trunk|cargo|luggage) (?:space|volume), consumption, emissions?, co2,
  energy (?:class|rating|label), noise, noise cancell?(?:ing|ation), anc, suction, brightness, refresh rate,
  (?:response|charg(?:e|ing)|run|play|flight) ?time, batter(?:y|ies), ram, (?:internal )?(?:memory|storage), processor, cpu, gpu,
  graphics, cores, caches?, os, operating system, screen, display, panel, touch(?:screen)?, resolution,
  (?:mega)?pixels, ppi, zoom, focus, focal length, aperture, sensor, lens, camera, bluetooth, wi ?fi, wireless,
  cordless, usb, hdmi, ports, connectivity, nfc, gps, water ?proof, water resistan(?:t|ce), foldable, sleeps,
  farbe, couleur, colore, cor, kleur, kolor, renk, warna, grosse, taille, talla, taglia, tamanho, maat, rozmiar,
  beden, ukuran, materiale?, materiaal, matiere, lange, longueur, breite, largeur, hohe, hauteur, tiefe, profondeur,
  leistung, puissance, potencia, potenza, verbrauch, kilometerstand, (?:bau)?jahr, annee, garantie, garantia,
  kategorie, categorie, categoria, kraftstoff, getriebe`;

/** These say nothing alone, and keep a trait a trait. */
const QUALIFIERS = `products?, item, physical, overall, google, listed, model, release, launch, total, net, [ck][eu]rb, max(?:imum)?,
  min(?:imum)?, low, high, normal, macro, wide, tele, optical, digital, effective, built, included,
  inc, incl, with, without, in, of, number, no, has, is, range, life, speed, level, output, rated, economy, tank,
  body, frame, wheels?, drive, engine, motor, front, rear, city, highway, active, connection, features?\\d?, main`;

/** "Days in storage" is no trait, although "Storage in GB" is. */
const isUnit = (word: string): boolean =>
  familyOf(word) !== undefined && !/^(?:day|month|yr)s?$|^years$/.test(word);

const TRAIT = new RegExp(`(?<!\\S)${withoutAccents(anyOf(TRAITS))}(?!\\S)`, 'g');
const QUALIFIER = `^${anyOf(QUALIFIERS)}$`;

/**
 * Whether a header names a trait and says nothing else. One unknown word may turn it into the shop's own business,
 * as in "Customer type" or "Order size".
 */
export function namesTrait(header: string): boolean {
  const words = headerWords(header.replace(/\([a-z]\)$/i, ''));
  const rest = words.replace(TRAIT, '');
  return rest !== words && rest.split(' ').every((word) => !word || matches(QUALIFIER, word) || isUnit(word));
}
