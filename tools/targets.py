"""One line of a benchmark's report."""


def report(name: str, value: str, target: str = "", is_met: bool = True) -> bool:
    verdict = "" if not target else "ok" if is_met else "MISSED"
    print(f"{name:<56}{value:>10}   {target:<16}{verdict}", flush=True)
    return is_met
