cause-wrong-exit = Terminó con un código de salida incorrecto.
cause-missing-file = Falta un archivo que debía escribir.
cause-wrong-file = Un archivo que escribió tiene un contenido incorrecto.
exit-expected = { $expected ->
    [nonzero] El código de salida no debe ser 0.
   *[other] El código de salida debe ser { $expected }, pero fue { $status }.
}
file-missing = No hay ningún archivo { $name }. Un enlace o una carpeta no cuenta.
file-byte = Byte { $position }: se esperaba { $expected }, se encontró { $found }.
file-size = El tamaño del archivo en bytes debe ser { $expected }, pero es { $found }.
compare-contains = La salida debe contener { $expected }.
compare-pattern = La salida no coincide con el patrón { $expected }.
dialogue-answer = Se esperaba la respuesta { $expected }, se encontró { $found }.
dialogue-missing = Falta la respuesta { $expected }.
dialogue-extra = El programa imprimió { $found }, que no es una pregunta ni una respuesta esperada.
dialogue-too-much-text = Además de las respuestas, el programa solo puede imprimir una línea por cada línea que se escribe. Cada respuesta debe terminar su línea.
dialogue-asks-too-often = El programa pide más datos de los que escribe esta prueba.
dialogue-asks-too-seldom = El programa terminó antes de leer todo lo que escribe esta prueba.
