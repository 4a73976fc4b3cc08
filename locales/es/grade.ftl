verbatim = { $text }
cause-cpu = Tardó más que el límite de { $seconds } s.
cause-wall = No había terminado tras { $seconds } s de reloj.
cause-deadlock = La partida quedó detenida hasta agotarse el tiempo.
cause-memory = Necesitó más de { $limit } de memoria.
cause-output = Su salida superó { $limit }.
cause-disk = Escribió demasiados archivos, o más de { $limit } en ellos.
cause-tasks = Inició más de { $limit } procesos e hilos.
cause-exception = Se detuvo con este error: { $name }
cause-signal = { $name ->
    [SIGSEGV] Falló con { $name }: usó memoria que no es suya.
    [SIGFPE] Falló con { $name }: a menudo una división entre cero.
   *[other] Falló con { $name }.
}
cause-exit = Terminó con un código de salida distinto de 0.
exit-status = El código de salida fue { $status }.
cause-no-return = El programa terminó antes de que la función devolviera un valor.
cause-wrong-type = La función devolvió un valor de un tipo incorrecto.
cause-fault = No se pudo evaluar esta prueba. No es culpa del envío.
checker-rejected = El verificador no aceptó la salida.
validator-rejected = La entrada no cumple las reglas del problema.
breaker-invalid = Esta no es una entrada válida.
breaker-survived = El programa resuelve bien esta entrada.
breaker-broken = Hiciste fallar el programa, como pide el ejercicio: con tu entrada obtiene «{ report-verdict }».
