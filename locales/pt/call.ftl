call-returned-nothing = Sua função não retornou nenhum valor. Ela deve retornar um valor do tipo { $expected }.
call-wrong-type = Sua função retornou { $found } onde deveria haver um valor do tipo { $expected }.
call-int-too-large = Sua função retornou um número inteiro que não cabe em 64 bits.
call-tuple-length = Sua função retornou uma tupla de tamanho { $found }. O tamanho deve ser { $expected }.
call-not-text = Sua função retornou uma string que não é UTF-8 válido.
call-argument-type = Depois da chamada, `{ $name }` ainda deve ser do tipo { $expected }.
call-argument-unchanged = A chamada deve alterar o próprio `{ $name }`, mas o deixou como estava.
call-argument-changed = A chamada alterou `{ $name }`, que deve ficar como estava.
call-argument-wrong = Depois da chamada, `{ $name }` não contém o que deveria.
call-not-bigint = Sua função deve retornar um número inteiro com no máximo { $digits } dígitos.
call-repeated = O resultado contém { $member } duas vezes.
call-should-raise = Esta chamada deve lançar uma exceção, mas terminou normalmente.
call-other-exception = Esta chamada deve lançar { $expected }, mas lançou { $found }.
call-printed-nothing = Esta chamada deve imprimir, mas não imprimiu nada. Retornar um texto não o imprime.
call-too-many-steps = Pode haver no máximo { $max } chamadas.
call-prints = imprime { $text }
call-raises = lança { $name }
call-raises-any = lança uma exceção
cause-raised = Uma chamada lançou uma exceção onde o teste não espera nenhuma.
cause-missing-function = Falta uma função, classe ou método que este teste chama.
report-calls = Chamadas
report-call-returned = Seu código retornou
report-your-call = Seu código
report-should-print = Deve imprimir
report-expected-after = Esperado depois
report-found-after = Seu código deixou
show-class = Classe
run-ask-calls = Digite as chamadas em uma linha, separadas por ; e pressione Enter. Você pode chamar { $signature }
report-shortest = Menos chamadas que falham
call-kind = { $kind ->
    [int] um número inteiro
    [int32] um número inteiro
    [bigint] um número inteiro
    [float] um número
    [bool] { $yes } ou { $no }
    [string] texto
    [list] uma lista ({ $expected })
    [set] um conjunto ({ $expected })
    [map] um mapa de chaves para valores ({ $expected })
   *[other] um valor do tipo { $expected }
}
call-should-return = Sua função retornou { $found }, mas deve retornar { call-kind }.
call-should-return-something = Sua função não retornou nenhum valor. Ela deve retornar { call-kind }.
