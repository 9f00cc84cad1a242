{{ config(
  incremental_strategy='append',
  pre_hook="{% if is_incremental() %}DELETE FROM {{ this }} WHERE received = (SELECT MAX(received) FROM {{ this }}){% endif %}"
) }}

SELECT reason, received
FROM {{ source('iot', 'alerts') }}
WHERE {{ since('received') }}
