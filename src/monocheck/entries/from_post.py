"""A post as the manifest and the sources that a folder would have."""

from contextlib import suppress

from msgspec.structs import asdict, replace

from monocheck.config.options import Options
from monocheck.config.schema import convert, parse_toml
from monocheck.entries.manifest import Commands, Manifest
from monocheck.errors import MissingLanguage, SubmissionError
from monocheck.posts.read import Post
from monocheck.spec.compression import StateError, is_valid, parse_state


def manifest_for(post: Post, beside: Manifest, options: Options) -> Manifest:
    """A manifest beside the post comes first, then one in a comment, then what the post says."""
    table = parse_toml(post.manifest, post.path, SubmissionError)
    unset = asdict(Manifest())
    manifest = replace(
        convert(table, Manifest, post.path, SubmissionError),
        **{key: value for key, value in asdict(beside).items() if value != unset[key]},
    )
    if manifest.claimed_bits is None:
        manifest = replace(manifest, claimed_bits=post.claims.bits)
    # A witness in prose may follow other rules than ours, which is no reason to fail the codec.
    with suppress(StateError):
        profile = manifest.profile or options.profile
        if post.witness and not manifest.witness and is_valid(parse_state(post.witness), profile):
            manifest = replace(manifest, witness=post.witness)
    commands = {role: _commands(post, role, manifest, options) for role in ("encoder", "decoder")}
    return replace(manifest, **commands)


def _commands(post: Post, role: str, manifest: Manifest, options: Options) -> Commands:
    own: Commands = getattr(manifest, role)
    posted = post.programs.get(role, post.programs["encoder"])
    name = own.language or manifest.language or posted.language
    if own.run:
        return own
    if name is None or (name == posted.language and name not in options.languages):
        problem = f"no language is known as {name}" if name else "it names no language"
        advice = 'Begin it with a header such as "# Python 3, 997"'
        raise MissingLanguage(
            f"{post.path}: {problem}", [f"{advice}, or add the language to the judge's settings."]
        )
    if own != Commands():
        return replace(own, language=name)
    row = options.languages.get(name.lower())
    if row and row.build:
        return Commands(name, build_flags=posted.flags or post.shared_flags)
    return Commands(name, run_flags=posted.flags)
