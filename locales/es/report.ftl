report-verdict = { $verdict ->
    [accepted] Aceptado
    [wrong_answer] Respuesta incorrecta
    [time_limit] No terminó a tiempo
    [memory_limit] Demasiada memoria
    [output_limit] Demasiada salida
    [runtime_error] Error de ejecución
    [compile_error] Error de compilación
    [skipped] Omitido
   *[grader_error] Error del corrector
}
report-usage = Como máximo { $ms } ms y { $mib } MiB por prueba
report-failed-test = Prueba fallida
report-also-failed = También fallaron
report-test = { $group } / { $name }
report-hidden-test = { $group } / { $name } (datos ocultos)
report-input = Entrada
report-call = Llamada
report-your-input = Tu entrada
report-smallest = Menor entrada que falla
report-expected = Se esperaba
report-a-right-answer = Una respuesta correcta
report-output = Tu salida
report-returned = Tu función devolvió
report-target-output = El programa imprimió
report-printed = Imprimiste
report-why = Qué pasó
report-stderr = Salida de error
report-warnings = Avisos del compilador
report-allowance = Margen
report-allowance-given = { $language } tuvo { $extra } además del límite del ejercicio.
report-game = La partida
report-you = tú
report-opponent = rival
report-nothing = (nada)
report-lines-before = { $count ->
    [one] … 1 línea antes
   *[other] … { $count } líneas antes
}
report-lines-more = { $count ->
    [one] … 1 línea más
   *[other] … { $count } líneas más
}
report-size-in-all = … { $size } en total
report-hint = Pista:
report-next = Siguiente:
report-not-your-fault = El corrector o este ejercicio tiene un fallo. No dice nada de tu solución. Si se repite, avisa a quien creó el ejercicio.
report-fault-withheld = La causa puede citar archivos ocultos, así que solo se muestra con --reveal.
report-suspect = Mira aquí:
report-fix = Una corrección comprobada para { $file }, desde la línea { $line }
report-no-fix = No se encontró ningún cambio pequeño que corrija tu código.
report-trace-prints = imprime
report-trace-truncated = El programa continúa. Pasos mostrados: { $count }. Prueba una entrada más pequeña o busca un bucle que no termina.
