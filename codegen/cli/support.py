"""The command that answers questions about the support table."""

from codegen import support
from codegen.cli import options
from codegen.library import load_library


def show_support(ops: options.Ops = None, *, specs: options.Specs = None) -> None:
    """Show the supported combinations."""
    for op in load_library(specs or []).match(ops or []):
        row = support.describe(op)
        converted = f"; through buffers: {' '.join(row.converted_storage)}" * bool(
            row.converted_storage
        )
        facts = [
            *(("dtypes", line) for line in support.summarize(row.combinations)),
            *((name, " ".join(dtypes)) for name, dtypes in row.tensors.items()),
            ("promotion", row.promotion),
            ("float64", row.float64),
            ("storage", " ".join(row.direct_storage) + converted),
            ("layouts", " ".join(row.layouts)),
            *(("accuracy", text) for text in row.accuracy),
        ]
        print(f"{row.name}\n  {row.schema}")
        print("".join(f"  {label:10} {text}\n" for label, text in facts))
