//! Authors' tools: starting a problem, proving it and handing it out.
