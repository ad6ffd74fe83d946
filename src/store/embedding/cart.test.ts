import { expect, test } from 'vitest';
import { cartAddress } from './cart';

test.each([
  ['https://shop.example/cart/{sku}:1', '4711', 'https://shop.example/cart/4711:1'],
  ['https://shop.example/?add={sku}', 'A&qty=9#x', 'https://shop.example/?add=A%26qty%3D9%23x'],
  ['https://shop.example/add/{sku}', '../a b', 'https://shop.example/add/..%2Fa%20b'],
  ['http://shop.example/{sku}?ref={sku}', '$&ü', 'http://shop.example/%24%26%C3%BC?ref=%24%26%C3%BC'],
])('%s takes the SKU %s as text', (template, sku, address) => {
  expect(cartAddress(template, sku)).toBe(address);
});

test.each([
  [undefined, 'A1'],
  ['https://shop.example/{sku}', undefined],
  ['https://shop.example/{sku}', 'A\ud800'],
  ['javascript:alert({sku})', '1'],
])('%s and %j make no address', (template, sku) => {
  expect(cartAddress(template, sku)).toBeNull();
});
