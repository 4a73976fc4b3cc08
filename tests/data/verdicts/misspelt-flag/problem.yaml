title: A broken flag
languages: {c: {flags: [-ansii]}}
