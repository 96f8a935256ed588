from time import perf_counter


def best(*jobs, rounds=7):
    """Each job's least time in seconds. They take turns, so that a busy moment hurts them alike."""
    times = [[] for _ in jobs]
    for _ in range(rounds):
        for job, taken in zip(jobs, times, strict=True):
            began = perf_counter()
            job()
            taken.append(perf_counter() - began)
    return [min(taken) for taken in times]


def ms(seconds):
    return f"{seconds * 1000:,.{2 if seconds < 0.01 else 0}f} ms"
