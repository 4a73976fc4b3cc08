call-returned-nothing = Sua função não retornou nenhum valor. Ela deve retornar um valor do tipo { $expected }.
call-wrong-type = Sua função retornou { $found } onde deveria haver um valor do tipo { $expected }.
call-int-too-large = Sua função retornou um número inteiro que não cabe em 64 bits.
call-tuple-length = Sua função retornou uma tupla de tamanho { $found }. O tamanho deve ser { $expected }.
call-not-text = Sua função retornou uma string que não é UTF-8 válido.
