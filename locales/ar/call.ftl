call-returned-nothing = لم تُرجِع دالتك أي قيمة. يجب أن تُرجِع قيمة من النوع { $expected }.
call-wrong-type = أرجعت دالتك { $found } في موضع يتطلب قيمة من النوع { $expected }.
call-int-too-large = أرجعت دالتك عددًا صحيحًا لا يتسع في 64 بت.
call-tuple-length = أرجعت دالتك صفًّا (tuple) طوله { $found }. يجب أن يكون طوله { $expected }.
call-not-text = أرجعت دالتك نصًّا ليس بترميز UTF-8 صالح.
