service-no-worker = Ahora mismo ninguna máquina de corrección puede ejecutar { $language }, así que no se ha corregido. Inténtalo más tarde o usa otro lenguaje.
service-fault-logged = La causa está en el registro del servidor.
service-no-own-game = En este ejercicio no puedes jugar con tu propia entrada. Ejecuta los ejemplos.
service-closed = Esta tarea está cerrada, así que no se ha entregado tu trabajo. Tu docente puede darte una prórroga.
service-no-attempts = Has agotado tus intentos en este ejercicio, así que este no se ha entregado.
