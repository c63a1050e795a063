your-id = شناسهٔ تلگرام شما: <code>{ $id }</code>
