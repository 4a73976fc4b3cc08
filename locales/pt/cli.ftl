cli-error = erro:
cli-warning = aviso:
cli-help = ajuda:
cli-try = tente { $command }
cli-preparing = Preparando { $name }. Isso só acontece uma vez.
cli-unconfined = sem isolamento (isolation: none). O código pode fazer tudo o que você pode. Execute apenas código confiável.
cli-no-file = o arquivo { $name } não existe
cli-no-file-help = confira o nome e a pasta; você está em { $folder }
cli-is-folder = { $name } é uma pasta, não um arquivo
cli-unreadable = não foi possível ler { $name }: { $why }

refusal-unknown-language = não foi possível identificar a linguagem de { $name }
refusal-unknown-language-help = termine o nome com um de { $endings }, ou use --language
refusal-not-allowed = este exercício não aceita { $language }
refusal-not-allowed-help = ele aceita { $allowed }
refusal-inexpressible = a função deste exercício não pode ser escrita em { $language }: { $why }
refusal-inexpressible-help = resolva-o em outra linguagem
refusal-toolchain = não é possível usar { $language } neste computador: { $why }
refusal-toolchain-help = para instalar: { $install }
refusal-too-large = { $name } tem mais de { $limit }
refusal-not-text = { $name } não é um arquivo de texto
refusal-not-text-help = indique o código-fonte que você escreveu, não um programa compilado nem um documento
refusal-isolation = o isolamento { $tier } não funciona aqui: { $why }

progress-unread = não foi possível ler seu progresso em { $path }: { $why }
progress-unsaved = seu progresso não foi salvo em { $path }: { $why }
progress-newer = esse arquivo é de uma versão mais nova do grader
progress-set-aside = seu arquivo de progresso estava danificado e foi criado outro; o antigo agora é { $path }

check-compiling = Compilando
check-testing = Testando { $done }/{ $total }
check-explaining = Procurando a causa
check-mend-first-error = Corrija o primeiro erro e verifique de novo.
check-watching = Salve { $name } para verificar de novo. Ctrl-C encerra.

run-this-input = só com esta entrada
run-unchecked = Seu programa rodou. Este exercício não tem solução de referência para comparar.
run-invalid = esta entrada não é válida para o exercício: { $why }
run-call-help = escreva uma chamada, ou só os argumentos, para { $signature }
run-call-example = escreva uma chamada, por exemplo { $call }
run-unfit-arguments = ela não dá os argumentos de { $signature }
run-ask-call = Digite os argumentos de { $signature } e pressione Enter.
run-ask-input = Digite a entrada e pressione { $key } em uma linha vazia.
run-needs-program = neste exercício você escreve uma entrada, então não há programa seu para executar

list-other = Outros exercícios
list-solved = Resolvidos: { $solved } de { $total }
list-all-solved = Você resolveu todos os exercícios.

show-sample = Exemplo { $number }
show-function = Função
show-limits = Limites
show-limits-are = { $seconds } s e { $memory } por teste
show-languages = Linguagens
show-forbidden = Não permitido
show-target = O programa que você deve fazer falhar ({ $language })

start-wrote = { $name } foi criado. Abra-o no seu editor e escreva nele a sua solução.
start-wrote-input = O arquivo vazio { $name } foi criado. Escreva nele uma entrada em que este programa falhe.
start-wrote-target = Este programa foi salvo como { $name } para você testar.
start-exists = { $name } já existe e não foi alterado
start-unwritable = não foi possível gravar { $name }: { $why }

nudge-heading = Dica { $number } de { $total }
nudge-more = Tente primeiro. Peça de novo para ver a próxima dica.
nudge-last = Essa foi a última dica.
nudge-none = Este exercício não tem dicas.

quiz-no-lesson = a lição { $name } não existe
quiz-none = Esta lição não tem perguntas.
quiz-question = Pergunta { $number } de { $total }
quiz-ask = Sua resposta (a-{ $last }):
quiz-no-option = Essa não é uma das opções. Digite uma letra de a até { $last }.
quiz-right = Certo.
quiz-wrong = Não é bem isso.
quiz-answer = A resposta é a { $letter }.
quiz-score = Respostas certas: { $right } de { $total }

doctor-sandbox = Isolamento
doctor-languages = Linguagens
doctor-in-use = em uso
doctor-unconfined = limita só o tempo real e a saída; para o seu próprio código
doctor-cgroups = limites garantidos por cgroups ({ $version })
doctor-no-cgroups = limites por amostragem e rlimits, sem cgroups
doctor-not-installed = Não instaladas: { $names }
doctor-home = O progresso e os caches ficam em { $path }
doctor-mend-not-linux = Precisa de Linux. Para corrigir código de outras pessoas, use uma máquina virtual Linux ou o WSL 2.
doctor-mend-landlock = Precisa de um kernel com o Landlock ativado: ele deve constar em /sys/kernel/security/lsm. Em um contêiner, o perfil seccomp também deve permiti-lo.
doctor-mend-container = Um contêiner costuma proibir namespaces de usuário. O nível landlock existe para esse caso.
doctor-mend-namespaces = Precisa de um kernel que permita a usuários comuns criar namespaces de usuário e montar neles. Fale com quem administra a máquina ou use o nível landlock.
doctor-mend-sysctl =
    Os namespaces de usuário estão desativados. Para ativá-los até a próxima reinicialização:
    sudo sysctl -w { $setting }
doctor-mend-apparmor =
    O AppArmor restringe os namespaces de usuário, como no Ubuntu 24.04. Para permiti-los só a este programa:
    echo { $profile } | sudo tee /etc/apparmor.d/grader
    sudo apparmor_parser -r /etc/apparmor.d/grader
check-needs-file = informe também o arquivo com a sua solução

site-bad-address = o endereço deve começar com https:// ou http://
site-not-encrypted = este endereço não usa https, então outros na rede poderiam ler seu token.
site-ask-token = Seu token:
site-is-key = esta é a chave do site; entre com o token de um estudante
site-signed-in = Você entrou como { $name } · { $place }
site-signed-out = Você saiu nesta máquina.
site-not-signed-in = você não entrou em nenhuma turma
site-bad-token = seu token não funciona: { $why }
site-unreachable = não foi possível acessar { $url } ({ $why }). Tente mais tarde, ou trabalhe só nesta máquina depois de `grader logout`.
site-not-a-grader = { $url } não respondeu como um grader ({ $status }); confira o endereço
site-newer = o serviço é mais novo que este grader; atualize-o
site-handed-in = seu trabalho foi entregue, mas o resultado não pode ser mostrado aqui
site-exam = Entregue. Isto é uma prova, então sua pontuação aparece quando ela fechar para todos.
site-due = prazo: { $time }
site-closed = encerrada
site-grade = sua nota: { $grade }
site-attempts-left = tentativas restantes: { $count }
site-late = O prazo passou. O que você enviar agora perde { $percent }% da pontuação.
doctor-unconfined-measured = limita o tempo, a memória e a saída, e nada mais; para o seu próprio código
site-exam-elsewhere = Isto não é entregue para a sua prova. Para entregar, entre com o link da turma da prova.
site-exam-no-hints = Não há dicas durante uma prova.
