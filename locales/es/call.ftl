call-returned-nothing = Tu función no devolvió ningún valor. Debe devolver un valor de tipo { $expected }.
call-wrong-type = Tu función devolvió { $found } donde debe ir un valor de tipo { $expected }.
call-int-too-large = Tu función devolvió un número entero que no cabe en 64 bits.
call-tuple-length = Tu función devolvió una tupla de longitud { $found }. Su longitud debe ser { $expected }.
call-not-text = Tu función devolvió una cadena que no es UTF-8 válido.
call-argument-type = Tras la llamada, `{ $name }` debe seguir siendo de tipo { $expected }.
call-argument-unchanged = La llamada debe modificar `{ $name }` directamente, pero lo dejó igual.
call-argument-changed = La llamada modificó `{ $name }`, que debe quedar igual.
call-argument-wrong = Tras la llamada, `{ $name }` no contiene lo que debe.
call-not-bigint = Tu función debe devolver un número entero de { $digits } cifras como máximo.
call-repeated = El resultado contiene { $member } dos veces.
call-should-raise = Esta llamada debe lanzar una excepción, pero terminó con normalidad.
call-other-exception = Esta llamada debe lanzar { $expected }, pero lanzó { $found }.
call-printed-nothing = Esta llamada debe imprimir, pero no imprimió nada. Devolver un texto no lo imprime.
call-too-many-steps = Puede haber { $max } llamadas como máximo.
call-prints = imprime { $text }
call-raises = lanza { $name }
call-raises-any = lanza una excepción
cause-raised = Una llamada lanzó una excepción donde la prueba no espera ninguna.
cause-missing-function = Falta una función, una clase o un método al que llama esta prueba.
report-calls = Llamadas
report-call-returned = Tu código devolvió
report-your-call = Tu código
report-should-print = Debe imprimir
report-expected-after = Esperado después
report-found-after = Tu código dejó
show-class = Clase
run-ask-calls = Escribe las llamadas en una línea, separadas por ; y pulsa Intro. Puedes llamar a { $signature }
report-shortest = Mínimas llamadas que fallan
call-kind = { $kind ->
    [int] un número entero
    [int32] un número entero
    [bigint] un número entero
    [float] un número
    [bool] { $yes } o { $no }
    [string] texto
    [list] una lista ({ $expected })
    [set] un conjunto ({ $expected })
    [map] un mapa de claves a valores ({ $expected })
   *[other] un valor de tipo { $expected }
}
call-should-return = Tu función devolvió { $found }, pero debe devolver { call-kind }.
call-should-return-something = Tu función no devolvió ningún valor. Debe devolver { call-kind }.
