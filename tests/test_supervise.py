import os
import subprocess
from pathlib import Path

SUPERVISE = ["sh", Path(__file__).parent.parent / "deploy" / "supervise", "sh", "-c"]


def test_it_backs_off_after_failures_and_stops_at_a_bad_setting(tmp_path):
    script = "echo >> runs; [ $(wc -l < runs) -lt 3 ] && exit 1 || exit 2"
    environment = os.environ | {"FIRST_DELAY": "1"}
    result = subprocess.run([*SUPERVISE, script], cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert result.returncode == 2
    assert [line.split(" in ")[-1] for line in result.stderr.splitlines()] == ["1 s", "2 s"]


def test_it_passes_on_sigterm_and_waits_for_the_exit():
    script = "trap 'sleep 0.2; echo drained; exit 0' TERM; echo up; while :; do sleep 0.05; done"
    with subprocess.Popen([*SUPERVISE, script], stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout.readline() == "up\n"
        process.terminate()
        assert (process.wait(10), process.stdout.read()) == (0, "drained\n")
