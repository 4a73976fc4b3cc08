title: Old C
languages: {c: {flags: [-ansi, -pedantic, -Werror]}}
