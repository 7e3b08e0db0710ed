"""The abstract machine: values, and control flow that forks and merges. It knows no syntax."""
