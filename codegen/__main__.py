import gc

# The specs make many objects and few cycles, so the default would mostly search in vain.
gc.set_threshold(200_000)

from codegen.cli.main import main  # noqa: E402

main()
