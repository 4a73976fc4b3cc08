explain-line = { $line ->
    [0] { "" }
   *[other] Linha { $line }:{ " " }
}
explain-wrong-function-name = Os testes chamam `{ $name }`, e seu arquivo não tem função com esse nome. Dê à sua exatamente este nome: `{ $declaration }`
explain-printed-not-returned = Sua função imprime a resposta, mas só o que ela retorna é avaliado. Devolva a resposta com `return`.
explain-missing-return = Com pelo menos uma entrada, sua função não retorna valor algum. Garanta que todo caminho dela termine em um `return` com a resposta.
explain-no-output = Seu programa não imprimiu nada com pelo menos uma entrada. Garanta que ele chegue a uma linha que imprima a resposta na saída padrão.
explain-prompt = Seu programa imprime uma mensagem ou um rótulo, e tudo o que ele imprime conta como resposta. Imprima só a resposta e leia sem mostrar mensagens.
explain-letter-case = Sua resposta só difere em maiúsculas e minúsculas. Escreva-a exatamente como no enunciado.
explain-white-space = Sua resposta só difere em espaços ou quebras de linha, que contam neste exercício. Use exatamente o formato da saída esperada.
explain-unflushed = Sua jogada ainda está no buffer de saída, então o adversário nunca a vê. Esvazie o buffer após cada jogada: `{ $flush }`
explain-endless-recursion = { explain-line }Sua função chama a si mesma sem parar até com uma entrada mínima. Confira se toda sequência de chamadas chega a um caso base.
explain-recursion-depth = { explain-line }A recursão vai mais fundo do que a pilha permite. Se ela chega ao caso base, troque-a por um laço que avance a partir do menor caso.
explain-index-out-of-range = { explain-line }Um índice está fora da lista, do vetor ou da string. Compare-o com o tamanho: o último índice válido é o tamanho menos 1, e uma lista vazia não tem nenhum.
explain-read-past-input = { explain-line }Seu programa continua lendo depois que a entrada acabou. Compare suas leituras com o formato da entrada: vários valores podem estar na mesma linha.
explain-function-reads = { explain-line }Seu código lê a entrada, mas neste exercício não há nenhuma. Use os parâmetros da sua função.
explain-read-past-answer = { explain-line }Sua resposta já estava completa, mas seu programa tentou ler mais. Ele deve terminar ali, sem imprimir nem ler mais nada.
explain-runs-after-game = Você já tinha vencido o jogo, mas seu programa continuou. Depois da última jogada, ele deve terminar e não ler mais nada.
explain-waits-for-end = { explain-line }Seu programa espera o fim da entrada, mas num jogo ele só chega depois da última jogada. Leia uma linha por vez e responda antes de continuar lendo.
explain-exit-status = Sua resposta está certa, mas um código de saída diferente de 0 conta como falha. Deixe o programa chegar ao fim ou encerre-o com `{ $ending }`
explain-void-main = `void main` deixa o código de saída ao acaso, e qualquer um diferente de 0 conta como falha. Declare `int main` e termine com `return 0;`
explain-scanf-address = { explain-line }`scanf` precisa do endereço da variável que preenche. Ponha `&` antes do nome dela, como em `&n`.
explain-format-mismatch = { explain-line }O formato `{ $wrong }` não corresponde ao tipo do seu argumento. Para esse tipo, escreva `{ $right }`.
explain-missing-package = { explain-line }Seu código pede uma biblioteca que não existe aqui. Não há pacotes instalados: use só a biblioteca padrão da linguagem e confira a grafia do nome.
explain-browser-only = { explain-line }`prompt`, `alert`, `document` e afins só existem no navegador, e seu código roda no Node.js. O código inicial mostra como receber a entrada e dar a resposta.
explain-untrimmed-input = { explain-line }O texto lido ainda tem a quebra de linha, por isso `parse` o rejeita. Remova-a primeiro: `.trim().parse()`
explain-method-outside-class = { explain-line }Este método está fora de qualquer classe, e em Java ele deve ficar dentro de uma: `{ $declaration }`
explain-division-by-zero = { explain-line }Um número é dividido por zero, ou se calcula seu resto por zero. Trate o divisor 0 antes de dividir.
explain-bad-memory-access = { explain-line }Seu programa usa memória que não é dele. Confira se cada ponteiro foi definido e ainda não foi liberado, e se cada índice está no intervalo.
explain-overflow = { explain-line }Um número não cabe no seu tipo inteiro. Use um tipo maior ou com sinal, ou reordene o cálculo para que fique no intervalo.
explain-past-32-bits = { explain-line }Um número não cabe em 32 bits, que vão até cerca de 2 bilhões. Use `{ $type }` em todo lugar onde ele é lido, guardado ou calculado.
explain-past-53-bits = Seu código erra perto de 2^53, onde o JavaScript começa a arredondar os números. Leia e calcule com `BigInt`.
explain-float-precision = Seu código erra perto de 2^53, onde o ponto flutuante começa a arredondar inteiros. Calcule só com inteiros; em Python, divida com `//`.
explain-stopped-at = { $line ->
    [0] { "" }
   *[other] { " " }Estava na linha { $line } quando foi interrompido.
}
explain-never-ends = Seu programa não termina nem com uma entrada mínima.{ explain-stopped-at } Acompanhe essa entrada à mão e procure um laço que não avança ou uma espera sem fim.
explain-stuck-line = Seu programa esgota o tempo com a entrada mostrada.{ explain-stopped-at } Veja quantas vezes essa linha é executada e se o laço dela pode terminar.
explain-n = { $measure ->
    [length] n é a quantidade de itens da entrada
   *[value] n é o tamanho dos números da entrada
}
explain-reference = { $reference ->
    [unknown] { "" }
    [quick] , enquanto a solução de referência quase não leva tempo
   *[other] , quando cerca de { $reference } basta
}
explain-exponential-time = Seu tempo de execução cresce exponencialmente com n ({ explain-n }){ explain-reference }.{ explain-stopped-at } Procure trabalho que é refeito muitas vezes: guarde cada resultado ou teste menos combinações.
explain-slow-growth = Seu tempo de execução cresce aproximadamente como { $growth } ({ explain-n }){ explain-reference }.{ explain-stopped-at } Procure um laço, ou uma busca em lista, que uma tabela, um conjunto ou uma fórmula possa substituir.
explain-slow-steps = Seu tempo de execução cresce aproximadamente como { $growth } ({ explain-n }), assim como o da solução de referência.{ explain-stopped-at } Torne cada passo mais barato: tire trabalho do laço mais interno.
stress-tried = Entradas testadas: { $count }
stress-none = Nenhuma entrada que falhe foi encontrada
stress-unfinished = Entradas ignoradas porque seu código foi lento nelas: { $count }. Com mais `--seconds` cada entrada ganha mais tempo.
stress-not-allowed = a busca por entradas que falham está desativada neste exercício (`explain: false`)
stress-breaker = neste exercício você entrega uma entrada, não um programa, então não há o que testar
stress-no-inputs = não é possível gerar entradas para este exercício: o problem.yaml não tem `input:` nem `generator:`
stress-package = não é possível gerar entradas para um pacote do Kattis: ele só tem os próprios testes
stress-no-reference = as respostas para novas entradas não são conhecidas neste exercício: o problem.yaml não tem `reference:`
explain-function-overwritten = { explain-line }Esta linha dá outro valor ao nome `{ $name }`, e sua função se perde. Remova a linha ou use outro nome para o valor.
explain-function-nested = { explain-line }`{ $name }` está dentro de uma classe ou de outro bloco, onde os testes não a encontram. Mova-a para fora, para que fique sozinha no arquivo.
explain-wrong-parameters = { explain-line }Sua função tem parâmetros diferentes dos que os testes passam. Comece-a assim: `{ $declaration }`
explain-indentation = { explain-line }Os espaços no início desta linha não combinam. Comece as linhas externas na margem esquerda, e cada bloco 4 espaços mais para dentro. Não misture tabulações e espaços.
explain-never-called = { explain-line }Nada chama esta função, então o código dela nunca roda. Chame-a no fim do arquivo.
explain-code-after-return = { explain-line }`return` encerra a função aqui, então as linhas abaixo nunca rodam. Remova esta linha.
explain-quoted-value = { explain-line }As aspas transformam um valor em texto. Retorne-o sem as aspas.
explain-several-readers = { explain-line }Cada `Scanner` novo pega mais entrada do que entrega, e o próximo não encontra nada. Crie um só `Scanner` e use-o em todo lugar.
explain-leftover-line-break = { explain-line }Este `nextLine()` recebe só o fim vazio da linha que você leu antes. Chame `nextLine()` mais uma vez antes dele, para ir à linha seguinte.
explain-unflushed-writer = { explain-line }Este escritor guarda sua saída em um buffer, e o programa termina antes de enviá-la. Esvazie-o com flush depois da última saída.
explain-string-comparison = { explain-line }Em Java, `==` não compara as letras de duas strings. Escreva `a.equals(b)`.
explain-assignment-in-condition = { explain-line }`=` altera a variável. Para comparar dois valores, escreva `==`.
explain-empty-body = { explain-line }O `;` depois do parêntese encerra o `if` ou o laço, então o código abaixo não faz parte dele. Remova esse `;`.
explain-extra-output = { explain-line }Esta linha imprime algo que não faz parte da resposta, e tudo o que você imprime é avaliado. Imprima só a resposta.
explain-unset-variable = { explain-line }`{ $name }` não recebe valor aqui, e é lida antes de ser definida. Dê a ela um valor inicial.
explain-reaches-end = { explain-line }Sua função chega ao fim aqui sem um `return`, então não tem resultado. Retorne a resposta em todos os caminhos.
explain-returned-local = { explain-line }Isto retorna o endereço de uma variável local, que deixa de existir quando a função termina. Deixe quem chama fornecer a memória, ou aloque-a.
explain-unknown-name = { explain-line }Um nome é usado aqui antes de ter valor. Confira a grafia, e se antes roda uma linha que o define.
explain-no-value = { explain-line }Algo nesta linha não tem valor. Procure onde é definido: talvez nunca tenha sido preenchido, ou venha de uma chamada que não retorna nada.
explain-missing-key = { explain-line }A chave que você pede não existe. Verifique antes com `in`, ou adicione a chave antes de usá-la.
explain-text-as-number = { explain-line }Aqui se misturam texto e um número. `input()` e `split()` dão texto. Use `int(...)` para obter um número, ou `str(...)` para obter texto.
explain-not-a-number = { explain-line }O texto que você lê como número não é um número desse tipo. Compare suas leituras com o formato da entrada: uma linha pode ter vários valores.
explain-not-a-list = { explain-line }Há um único número onde é preciso uma lista. Para contar até `n`, escreva `range(n)`. Para uma lista de um item, escreva `[x]`.
explain-method-not-called = { explain-line }Aqui uma função é usada como se fosse um valor. Uma chamada leva parênteses, como em `values.copy()`. Talvez faltem em uma linha anterior.
explain-no-such-member = { explain-line }O valor antes do ponto não tem nada com esse nome. Confira a grafia, e se o valor é do tipo que você espera.
explain-unpacking = { explain-line }A quantidade de nomes não bate com a de valores. Se eles vêm da entrada, confira quantos valores a linha tem.
explain-changed-in-loop = { explain-line }Itens são adicionados ou removidos enquanto este laço os percorre. Percorra uma cópia.
suspect-unset = { explain-line }`{ $name }` é lida antes de ter um valor.
suspect-printed = { explain-line }Sua saída começa a errar no que esta linha imprime.
suspect-edit = { explain-line }Com uma pequena mudança nesta linha, seu código acerta todas as entradas testadas ({ $count }).
suspect-insertion = { explain-line }Falta algo depois desta linha. Com um pequeno acréscimo ali, seu código acerta todas as entradas testadas ({ $count }).
suspect-one-of-edits = { explain-line }Seu código precisa de pequenas mudanças em mais de um lugar. Uma está nesta linha ou logo depois. Com todas, ele acerta todas as entradas testadas ({ $count }).
trace-not-allowed = a execução passo a passo está desativada neste exercício (`explain: false`)
trace-other-kind = você pode executar passo a passo um programa, uma função ou uma classe, mas não este tipo de exercício
trace-other-language = a execução passo a passo só funciona nestas linguagens: { $names }
trace-no-input = não foi encontrada nenhuma entrada para executar passo a passo; informe uma sua
trace-does-not-compile = seu código não compila, então ainda não pode ser executado passo a passo
trace-failed = o corretor não consegue executar este programa passo a passo, o que não diz nada sobre sua solução: { $why }
explain-top-level-code = { explain-line }Esta linha roda assim que os testes carregam seu arquivo, antes de chamarem seu código. Remova o código que você usou para experimentar, ou coloque-o sob `{ $guard }`
