"""Notes to add to the manual's example: a week of a hundred items, which ends with a day of awkward ones."""

from itertools import cycle

from support import note

WEEK = ("--since", "2031-01-13", "--until", "2031-01-19")
AWKWARD_DAY = ("--date", "2031-01-19")
MARKUP = r"KV cache \<img src=x onerror=document.title=1\> \</script\> eviction for LLMs " + "x" * 90
_SUBJECTS = (
    "KV Cache Eviction",
    "Speculative Decoding",
    "Post-Training Quantization",
    "Continuous Batching",
    "Fused GPU Kernels",
    "On-Device Inference",
    "Sparse Attention",
    "Reranking in Retrieval-Augmented Generation",
)


def _paper(n, subject):
    title = f"Lathe{n}: Rethinking {subject} for Large Language Models under Tight Budgets"
    return title, f"https://arxiv.org/abs/3101.{10000 + n}", f"It saves {n}% of the time that a request takes."


_PAPERS = [_paper(n, subject) for n, subject in zip(range(108), cycle(_SUBJECTS), strict=False)]
_LATHE0 = ("Lathe0", "https://arxiv.org/abs/3101.10000")
FILES = {
    **{f"inbox/zed/2031-01-{13 + day}.md": note(*_PAPERS[day::6]) for day in range(6)},
    **{f"inbox/zed/2031-01-19-{hour}00.md": note(_LATHE0) for hour in range(10, 19)},
    "inbox/yan/2031-01-19.md": note(
        (MARKUP, "[more](javascript:alert(1))"),
        (r"C$^2$Fold: KV Cache Compression by 4$\times$", "https://arxiv.org/abs/3101.20001"),
        ("Early Exit for LLMs", "https://arxiv.org/abs/3101.20002"),
        ("RAG Rerankers under Continuous Batching for LLM Serving", "https://arxiv.org/abs/3101.20004"),
        ("A Survey of Smartphone Habits", "https://arxiv.org/abs/3101.20003"),
    ),
    "inbox/yan/2031-01-19-musings.md": "Nothing much happened today, and so on.\n\n" * 80,
    "netnew-rules/corrections.csv": "identifier,comment\narxiv:3101.20001,Ask Omar to try it\n",
}
