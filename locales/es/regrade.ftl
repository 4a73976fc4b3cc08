regrade-file = Archivo: { $file }
regrade-score = Tu nota: { $score } de { $max }
regrade-late = La entrega llegó tarde, y eso restó el { $percent } % de su puntuación.
regrade-overridden = Tu docente fijó esta nota.
regrade-no-submission = No se encontró ningún programa para este ejercicio.
regrade-needs-review = No está claro cuál de tus archivos hay que calificar, o no se pudo leer. Tu docente lo revisará.
regrade-grader-error = El corrector falló, y no es culpa tuya. No es un cero: tu entrega se calificará de nuevo.
