// The package ships no types. These cover what the benchmark calls.
declare module 'itemsjs' {
  export default function itemsjs<Item>(
    items: Item[],
    configuration: object,
  ): {
    search: (options: { sort: string; per_page: number; filter: (item: Item) => boolean }) => {
      pagination: { total: number };
    };
  };
}
