//! `multiprocessing`, in each tier.

use super::Exercise;
use crate::hosts::Host;
use crate::languages::PYTHON;

/// The pool starts first, so that its workers cannot inherit anything from the manager.
const SHARING: &str = "
import multiprocessing
from concurrent.futures import ProcessPoolExecutor

class Half:
    def __init__(self, n): self.n = n

def report(queue, n):
    queue.put(n)
    return Half(n)

def add(total, lock, n):
    with lock: total.value += n

if __name__ == '__main__':
    n = int(input())
    context = multiprocessing.get_context(METHOD)
    with context.Pool() as pool, context.Manager() as manager:
        queue = manager.Queue()
        assert pool.apply(report, (queue, n)).n == queue.get() == n
    try:
        queue.get()
    except (OSError, EOFError):
        pass
    total, lock = context.Value('i', n), context.Lock()
    child = context.Process(target=add, args=(total, lock, n))
    child.start()
    child.join()
    with ProcessPoolExecutor(1, mp_context=context) as executor:
        print(executor.submit(int, total.value).result())
";
const UNGUARDED_POOL: &str =
    "from multiprocessing import Pool\nwith Pool(2) as pool: print(sum(pool.map(int, [input()] * 2)))";

fn in_each_tier(mut exercise: Exercise, sources: &[&str]) {
    for host in ["namespaces", "landlock"].into_iter().filter_map(|tier| Host::new(tier, false)) {
        exercise.tier = Some(host.tier);
        exercise.accepts(sources);
    }
}

#[test]
fn managers_pools_and_locks_work_with_each_start_method() {
    let Some(exercise) = Exercise::stdio(PYTHON) else { return };
    let sources = ["None", "'spawn'"].map(|method| SHARING.replace("METHOD", method));
    in_each_tier(exercise, &sources.each_ref().map(String::as_str));
}

#[test]
fn pools_work_on_python_3_14() {
    let Some(exercise) = Exercise::stdio(PYTHON).and_then(|exercise| exercise.on("python")) else { return };
    in_each_tier(exercise, &[UNGUARDED_POOL, &SHARING.replace("METHOD", "'forkserver'")]);
}

#[test]
fn one_manager_after_another_does_not_run_out() {
    let Some(exercise) = Exercise::stdio(PYTHON) else { return };
    exercise.accepts(&["from multiprocessing import Manager\ntotal = 0\nfor _ in range(21):\n  \
        with Manager() as manager: total += manager.list([2])[0]\nprint(total)"]);
}

#[test]
fn a_refused_socket_is_named() {
    let Some(exercise) = Exercise::stdio(PYTHON) else { return };
    let result = exercise.check("import socket\nsocket.socket()");
    if result["isolation"] != "none" {
        assert_eq!(result["verdict"], "runtime_error");
        assert!(result["tests"][0].to_string().contains("It used socket, which is not allowed here."), "{result}");
    }
}
