#!/bin/sh
# Usage: create_venv.sh PYTHON_VERSION DIRECTORY ARGUMENT...
# Creates a virtual environment and passes the ARGUMENTs to `uv pip install`. It installs uv into
# .uv/ if there is none, and uv downloads PYTHON_VERSION if the machine lacks it.
set -eu
version=$1 directory=$2
shift 2
uv_directory=$PWD/.uv
log_file=$uv_directory/setup.log

exit_with_error() {
    echo "Could not $1. Install $2 and run make again. Details: $log_file" >&2
    exit 1
}

install_uv() (
    cd /  # in the checkout, a pyenv shim fails unless the version in .python-version is installed
    for python in python3 "python$version" python; do
        "$python" -m venv "$uv_directory" && "$uv_directory/bin/python" -m pip install uv && exit
        "$python" -m pip install --upgrade --target "$uv_directory" uv && exit  # without ensurepip
    done
)

mkdir -p "$uv_directory"
: >"$log_file"
uv=uv
if ! uv --version >/dev/null 2>&1; then
    uv=$uv_directory/bin/uv
    [ -x "$uv" ] || install_uv >>"$log_file" 2>&1 || exit_with_error "install uv with pip" uv
fi
"$uv" venv --seed --allow-existing --python "$version" "$directory" >>"$log_file" 2>&1 ||
    exit_with_error "find or download Python $version" "Python $version"

set -- pip install --quiet --compile-bytecode --python "$directory/bin/python" "$@"
# The CPU-only torch is 3 GB smaller, but not every network reaches PyTorch's own index.
"$uv" "$@" --torch-backend cpu >>"$log_file" 2>&1 || "$uv" "$@"
