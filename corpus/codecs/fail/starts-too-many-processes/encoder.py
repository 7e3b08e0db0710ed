import subprocess

workers = [subprocess.Popen(["sleep", "60"]) for _ in range(100)]
workers[0].wait()
print(input())
