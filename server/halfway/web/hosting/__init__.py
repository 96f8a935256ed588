"""How one process serves a whole class: the server, and the queue in which requests take turns."""
