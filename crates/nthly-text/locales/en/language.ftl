unknown_language = there is no language `{ $typed }`: choose `ko` or `en`
