FROM python:3.13-slim

WORKDIR /build
COPY pyproject.toml README.md LICENSE ./
COPY hairnet hairnet
COPY weights weights
COPY pipelines pipelines
COPY datasets datasets
RUN pip install --quiet --no-cache-dir ".[web,video]"

RUN useradd --create-home hairnet
USER hairnet
WORKDIR /home/hairnet

# The server refuses to start on this address until HAIRNET_TOKEN is set.
ENV HAIRNET_HOST=0.0.0.0
ENV HAIRNET_PORT=8000
EXPOSE 8000
HEALTHCHECK CMD ["python", "-c", "import http.client, os; c = http.client.HTTPConnection('127.0.0.1', int(os.environ['HAIRNET_PORT'])); c.request('GET', '/health'); assert c.getresponse().status == 200"]
ENTRYPOINT ["hairnet", "serve"]
