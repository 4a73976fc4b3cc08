explain-line = { $line ->
    [0] { "" }
   *[other] Linha { $line }:{ " " }
}
explain-wrong-function-name = Os testes chamam `{ $name }`, e seu arquivo não tem função com esse nome. Dê à sua exatamente este nome: `{ $declaration }`
explain-printed-not-returned = Sua função imprime a resposta, mas só o que ela retorna é avaliado. Devolva a resposta com `return`.
explain-missing-return = Com esta entrada sua função não retorna valor algum. Garanta que todo caminho dela termine em um `return` com a resposta.
explain-no-output = Seu programa não imprimiu nada com esta entrada. Garanta que ele chegue a uma linha que imprima a resposta na saída padrão.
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
