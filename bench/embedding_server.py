"""Serves all-MiniLM-L6-v2 on loopback for similar.mjs, and prints its port."""

import json
from http.server import BaseHTTPRequestHandler, HTTPServer

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download
from tokenizers import Encoding, Tokenizer

REPOSITORY = "Xenova/all-MiniLM-L6-v2"

tokenizer = Tokenizer.from_file(hf_hub_download(REPOSITORY, "tokenizer.json"))
tokenizer.no_padding()
tokenizer.enable_truncation(256)
session = onnxruntime.InferenceSession(hf_hub_download(REPOSITORY, "onnx/model.onnx"))


def embed(encoding: Encoding) -> list[float]:
    """The mean of the tokens' vectors, as sentence-transformers pools this model."""
    ids = np.array([encoding.ids], dtype=np.int64)
    inputs = {
        "input_ids": ids,
        "attention_mask": np.ones_like(ids),
        "token_type_ids": np.zeros_like(ids),
    }
    return session.run(None, inputs)[0][0].mean(axis=0).tolist()


class Handler(BaseHTTPRequestHandler):
    def do_POST(self) -> None:
        request = json.loads(self.rfile.read(int(self.headers["content-length"])))
        encodings = tokenizer.encode_batch(request["input"])
        tokens = sum(len(each.ids) for each in encodings)
        answer = {
            "model": request["model"],
            "data": [
                {"index": index, "embedding": embed(each)}
                for index, each in enumerate(encodings)
            ],
            "usage": {"prompt_tokens": tokens, "total_tokens": tokens},
        }
        self.send_response(200)
        self.send_header("content-type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(answer).encode())

    def log_message(self, *_: object) -> None:
        pass


server = HTTPServer(("127.0.0.1", 0), Handler)
print(server.server_port, flush=True)
server.serve_forever()
