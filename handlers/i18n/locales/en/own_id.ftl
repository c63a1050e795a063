your-id = Your Telegram id is <code>{ $id }</code>
