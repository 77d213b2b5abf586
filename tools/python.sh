# Runs launch.py on the first Python that is new enough.
for python in python3 python python3.14 python3.13 python3.12 python3.11; do
  if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
    exec "$python" "$(dirname "$0")/launch.py" "$@"
  fi
done
echo "Ridgeline needs Python 3.11 or newer, and found none on the PATH." >&2
exit 1
