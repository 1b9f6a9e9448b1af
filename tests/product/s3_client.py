"""An outside S3 client. Arguments: the `output` of storage_config_get, and Python to run with `s3` set up."""

import json
import os
import sys

os.environ.update(AWS_EC2_METADATA_DISABLED="true", AWS_CONFIG_FILE=os.devnull, AWS_SHARED_CREDENTIALS_FILE=os.devnull)

import boto3
from botocore.config import Config
from botocore.exceptions import ClientError

storage = json.loads(sys.argv[1])
bucket, prefix = storage["bucket"], storage["object_key_prefix"]


def client(signature="s3v4", **changed):
    keys = storage["credentials"] | changed
    config = Config(s3={"addressing_style": "path"}, proxies={}, retries={"max_attempts": 0}, signature_version=signature)
    session = boto3.Session(keys["access_key_id"], keys["access_key_secret"], keys["security_token"], storage["region"])
    return session.client("s3", endpoint_url=storage["endpoint"], config=config)


def refusal(operation, **arguments):
    try:
        operation(Bucket=bucket, **arguments)
    except ClientError as error:
        return error.response["Error"]["Code"]


s3 = client()
exec(sys.argv[2])
