"""The command line."""

import sys

import typer

from codegen.cli import bench, check, mutate, new, project, replay, show, support
from codegen.errors import UserError


def make_app() -> typer.Typer:
    app = typer.Typer(
        help="Vulkan operators from YAML specs, tested against ATen.",
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
    )
    app.command()(check.check)
    app.command()(new.new)
    app.command()(show.show)
    app.command()(project.test)
    app.command("generate")(project.generate_sources)
    app.command("support")(support.show_support)
    app.command()(check.fuzz)
    app.command()(mutate.mutate)
    app.command()(replay.replay)
    app.command()(bench.bench)
    app.command("exec", context_settings={"allow_interspersed_args": False})(project.execute)
    return app


def main() -> None:
    try:
        make_app()(prog_name="vkops")
    except UserError as error:
        sys.exit(str(error))
    except OSError as error:
        sys.exit(f"{error.filename}: {error.strerror}")
