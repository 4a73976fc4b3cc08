report-verdict = { $verdict ->
    [accepted] Aceito
    [wrong_answer] Resposta errada
    [time_limit] Não terminou a tempo
    [memory_limit] Memória demais
    [output_limit] Saída demais
    [runtime_error] Erro de execução
    [compile_error] Erro de compilação
    [skipped] Ignorado
   *[grader_error] Erro do corretor
}
report-usage = No máximo { $ms } ms e { $mib } MiB por teste
report-failed-test = Teste que falhou
report-also-failed = Também falharam
report-test = { $group } / { $name }
report-hidden-test = { $group } / { $name } (dados ocultos)
report-input = Entrada
report-call = Chamada
report-your-input = Sua entrada
report-smallest = Menor entrada que falha
report-expected = Esperado
report-a-right-answer = Uma resposta certa
report-output = Sua saída
report-returned = Sua função retornou
report-target-output = O programa imprimiu
report-printed = Você imprimiu
report-why = O que aconteceu
report-stderr = Saída de erro
report-warnings = Avisos do compilador
report-allowance = Margem
report-allowance-given = { $language } teve { $extra } além do limite do exercício.
report-game = A partida
report-you = você
report-opponent = oponente
report-nothing = (nada)
report-lines-before = { $count ->
    [one] … 1 linha antes
   *[other] … { $count } linhas antes
}
report-lines-more = { $count ->
    [one] … mais 1 linha
   *[other] … mais { $count } linhas
}
report-size-in-all = … { $size } no total
report-hint = Dica:
report-next = A seguir:
report-not-your-fault = O corretor ou este exercício tem um defeito. Isso não diz nada sobre a sua solução. Se acontecer de novo, avise quem criou o exercício.
report-fault-withheld = A causa pode citar arquivos ocultos, por isso só aparece com --reveal.
report-suspect = Veja aqui:
report-fix = Uma correção verificada para { $file }, a partir da linha { $line }
report-no-fix = Não foi encontrada nenhuma mudança pequena que corrija seu código.
report-trace-prints = imprime
report-trace-truncated = O programa continua. Passos mostrados: { $count }. Tente uma entrada menor ou procure um laço que não termina.
