call-returned-nothing = Tu función no devolvió ningún valor. Debe devolver un valor de tipo { $expected }.
call-wrong-type = Tu función devolvió { $found } donde debe ir un valor de tipo { $expected }.
call-int-too-large = Tu función devolvió un número entero que no cabe en 64 bits.
call-tuple-length = Tu función devolvió una tupla de longitud { $found }. Su longitud debe ser { $expected }.
call-not-text = Tu función devolvió una cadena que no es UTF-8 válido.
