{{ config(
  unique_key='hold_no',
  pre_hook="{% if is_incremental() %}DELETE FROM {{ this }} t WHERE NOT EXISTS (SELECT 1 FROM {{ source('app', 'holds') }} h WHERE h.hold_no = t.hold_no){% endif %}"
) }}

SELECT hold_no, minutes, synced
FROM {{ source('app', 'holds') }}
WHERE {{ since('synced') }}
