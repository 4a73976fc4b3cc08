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
