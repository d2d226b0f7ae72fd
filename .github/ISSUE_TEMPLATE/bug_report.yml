name: Bug report / 不具合の報告
description: Something went wrong in Foundry or on the practice table. / Foundry や練習卓で問題が起きたとき。
labels: [bug]
body:
  - type: textarea
    id: what
    attributes:
      label: What happened / 起きたこと
      description: |
        What did you click, what did you expect, and what did you get? Were you the GM or a player?
        何を操作して、どうなるはずが、どうなりましたか。GMとプレイヤーのどちらでしたか。
    validations:
      required: true
  - type: textarea
    id: self-check
    attributes:
      label: Self-check report / 動作確認の報告
      description: |
        As GM, open the settings, run **Senretsu self-check** (with a player online if you can), press **Copy the report** and paste it here. If it does not run, say so, and give your Foundry version and modules.
        GMとして設定の **戦列の動作確認** を実行し（できればプレイヤーの接続中に）、**報告をコピー** を押してここに貼り付けてください。実行できないときは、その旨と Foundry の版、モジュールを書いてください。
      render: text
    validations:
      required: true
  - type: textarea
    id: console
    attributes:
      label: Errors in the console / コンソールのエラー
      description: |
        Press F12, and paste any red lines. Take out your server's address.
        F12 を押し、赤い行があれば貼り付けてください。サーバーのアドレスは消してください。
      render: text
