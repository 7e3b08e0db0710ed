raise ImportError("a submission may not import monocheck")
