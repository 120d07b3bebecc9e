models:
  - name: items_named
    description: >
      `items_named(titles)` has one row per title or name in the list that belongs to an item, with its `item_key`, and
      `same_title` or `short_name` as the `reason`. A paper comes before any other item of that name.
